import type { ReactElement, ReactNode } from 'react';

/** Dims a list while the one that replaces it is on its way. */
export function ResultsRegion({ isStale, children }: { isStale: boolean; children: ReactNode }): ReactElement {
  return (
    <section aria-label="Results" aria-busy={isStale} className="transition-opacity aria-busy:opacity-60">
      <h2 className="sr-only">Results</h2>
      {children}
    </section>
  );
}
