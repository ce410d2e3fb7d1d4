import type { ReactElement, ReactNode } from 'react';

/** A row of headline figures. On a phone, where few fit side by side, each has a line of its own. */
export function Stats({ children }: { children: ReactNode }): ReactElement {
  return <dl className="flex flex-wrap gap-x-6 gap-y-2 sm:gap-y-4">{children}</dl>;
}

export function Stat({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="min-w-0 grow items-baseline gap-x-3 border-l pl-3 max-sm:flex max-sm:w-full sm:pl-4">
      <dt className="text-muted max-sm:grow">{label}</dt>
      <dd className="font-display text-lg font-semibold tabular-nums max-sm:text-right sm:text-xl">{children}</dd>
    </div>
  );
}
