import type { ReactElement, ReactNode } from 'react';

/** Terms sit beside their values where there is room, and above them where there is not. */
export function DescriptionList({ children }: { children: ReactNode }): ReactElement {
  return <dl className="@container divide-y">{children}</dl>;
}

export function Description({ term, children }: { term: string; children: ReactNode }): ReactElement {
  return (
    <div className="grid gap-x-4 gap-y-0.5 py-2.5 first:pt-0 last:pb-0 @min-[17rem]:grid-cols-[minmax(6rem,1fr)_2fr]">
      <dt className="text-muted">{term}</dt>
      <dd className="min-w-0">{children}</dd>
    </div>
  );
}
