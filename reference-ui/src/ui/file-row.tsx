import { File } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export function FileRows({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <ul aria-label={label} className="divide-y rounded-card border bg-surface empty:hidden">
      {children}
    </ul>
  );
}

interface FileRowProps {
  name: string;
  /** Size, state or progress, under the name. */
  children: ReactNode;
  actions?: ReactNode;
  isRemoved?: boolean;
  /** Takes the whole width under the row. */
  below?: ReactNode;
}

export function FileRow({ name, children, actions, isRemoved, below }: FileRowProps): ReactElement {
  return (
    <li className="flex flex-wrap items-center gap-x-3 px-4 py-3">
      <File strokeWidth={1.5} className="size-5 text-muted" />
      <div className="min-w-0 flex-1">
        <p className={isRemoved ? 'text-muted line-through' : 'font-medium'}>{name}</p>
        <div className="text-xs text-muted">{children}</div>
      </div>
      {actions}
      {below && <div className="w-full text-xs text-muted sm:pl-8">{below}</div>}
    </li>
  );
}
