import { clsx } from 'clsx';
import type { ReactElement } from 'react';

const sizes = { sm: 'size-5 text-xs', md: 'size-9 text-base', lg: 'size-12 text-lg' };

interface AvatarProps {
  name: string;
  logoUrl?: string | undefined;
  size?: keyof typeof sizes;
}

/** Decorative: always show the name, or label the control, beside it. */
export function Avatar({ name, logoUrl, size = 'md' }: AvatarProps): ReactElement {
  // Logos are mostly drawn for white paper, so a transparent one keeps that ground in the dark too.
  if (logoUrl) return <img alt="" src={logoUrl} className={clsx('shrink-0 rounded-[24%] bg-[#fff]', sizes[size])} />;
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
