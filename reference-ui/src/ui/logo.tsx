import type { ReactElement } from 'react';

/** The corner of a frame, which is also an L, holding a seal. */
export function LogoMark({ className }: { className?: string }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={className}>
      <path d="M0 0h6v18h18v6H0z" className="fill-ink" />
      <circle cx="16.5" cy="7.5" r="7.5" className="fill-accent" />
    </svg>
  );
}

export function Logo(): ReactElement {
  return (
    <span className="inline-flex items-center gap-2.5 font-display text-xl font-semibold">
      <LogoMark className="size-5" />
      Licet
    </span>
  );
}
