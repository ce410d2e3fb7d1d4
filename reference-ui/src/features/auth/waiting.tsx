import type { ReactElement } from 'react';
import { Spinner } from '../../ui/spinner';

export function Waiting({ children }: { children: string }): ReactElement {
  return (
    <p role="status" className="flex items-center gap-3 rounded-control bg-sunken px-4 py-3">
      <Spinner />
      {children}
    </p>
  );
}
