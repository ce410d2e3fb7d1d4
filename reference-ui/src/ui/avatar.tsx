import { clsx } from 'clsx';
import type { ReactElement } from 'react';

const sizes = { sm: 'size-5 text-xs', md: 'size-9 text-base', lg: 'size-12 text-lg' };

/** Decorative: always show the name, or label the control, beside it. */
export function Avatar({ name, size = 'md' }: { name: string; size?: keyof typeof sizes }): ReactElement {
  const [initial] = name.trim();
  return (
    <span
      aria-hidden
      className={clsx(
        'inline-grid shrink-0 place-items-center rounded-full bg-ink font-display leading-none font-semibold text-canvas uppercase',
        sizes[size],
      )}
    >
      {initial}
    </span>
  );
}
