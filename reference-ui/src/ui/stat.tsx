import type { ReactElement, ReactNode } from 'react';

/** A row of headline figures. */
export function Stats({ children }: { children: ReactNode }): ReactElement {
  return <dl className="flex flex-wrap gap-x-6 gap-y-4">{children}</dl>;
}

export function Stat({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="min-w-0 grow border-l max-sm:min-w-2/5 pl-4">
      <dt className="text-muted">{label}</dt>
      <dd className="font-display text-xl font-semibold tabular-nums">{children}</dd>
    </div>
  );
}
