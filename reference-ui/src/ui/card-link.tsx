import type { ReactElement } from 'react';
import { Link } from 'react-router';

/** A card's title, which makes the whole of the `relative` card around it a link. */
export function CardLink({ to, children }: { to: string; children: string }): ReactElement {
  return (
    <Link
      to={to}
      className="after:absolute after:inset-0 after:rounded-card after:outline-offset-4 after:outline-accent hover:underline focus-visible:outline-0 focus-visible:after:outline-2"
    >
      {children}
    </Link>
  );
}
