import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';

export function LinkRows({ children }: { children: ReactNode }): ReactElement {
  return <ul className="divide-y overflow-hidden rounded-card border bg-surface">{children}</ul>;
}

interface LinkRowProps {
  to: string;
  title: string;
  detail: ReactNode;
  thumbnail?: ReactNode;
  badges?: ReactNode;
}

/** A row that leads to one thing. */
export function LinkRow({ to, title, detail, thumbnail, badges }: LinkRowProps): ReactElement {
  return (
    <li>
      <Link to={to} className="flex items-center gap-3.5 px-4 py-3 -outline-offset-2 hover:bg-canvas">
        {thumbnail}
        <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1.5">
          <span className="min-w-0 flex-1 basis-44">
            <span className="block truncate font-semibold">{title}</span>
            <span className="block text-muted">{detail}</span>
          </span>
          {badges && <span className="flex gap-1.5">{badges}</span>}
        </span>
        <ChevronRight className="text-muted" />
      </Link>
    </li>
  );
}
