import type { ReactElement, ReactNode } from 'react';
import { Skeleton } from '../../ui/skeleton';

/** One to four columns, all of which divide a page of 12. */
export function AssetGrid({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="@container">
      <div className="grid grid-cols-1 gap-x-6 gap-y-9 @lg:grid-cols-2 @3xl:grid-cols-3 @6xl:grid-cols-4">
        {children}
      </div>
    </div>
  );
}

export function AssetGridSkeleton({ count }: { count: number }): ReactElement {
  return (
    <AssetGrid>
      {Array.from({ length: count }, (_, index) => (
        <div key={index}>
          <Skeleton className="aspect-4/3" />
          <Skeleton className="mt-4 h-4 w-2/3" />
          <Skeleton className="mt-2.5 h-4" />
          <Skeleton className="mt-3 h-10.75 w-1/2" />
        </div>
      ))}
    </AssetGrid>
  );
}
