import { clsx } from 'clsx';
import type { ReactElement } from 'react';

/** Give it the size of what it stands in for. */
export function Skeleton({ className }: { className: string }): ReactElement {
  return <div aria-hidden className={clsx('animate-pulse rounded-control bg-sunken', className)} />;
}
