import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { toneFill, toneText, type Tone } from './tone';

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon: Icon, children }: BadgeProps): ReactElement {
  return (
    <span
      className={clsx(
        'inline-flex h-6 w-fit max-w-full shrink-0 items-center gap-1.5 rounded-full px-2.5 text-xs font-medium whitespace-nowrap',
        toneFill[tone],
        toneText[tone],
      )}
    >
      {Icon && <Icon className="size-3.5" />}
      {typeof children === 'string' ? <span className="truncate">{children}</span> : children}
    </span>
  );
}
