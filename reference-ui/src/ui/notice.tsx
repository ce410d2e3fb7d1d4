import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { toneFill, toneIcon, toneText, type Tone } from './tone';

interface NoticeProps {
  tone?: Tone;
  title?: string;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone = 'info', title, action, className, children }: NoticeProps): ReactElement {
  const Icon = toneIcon[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={clsx('flex flex-wrap items-center gap-3 rounded-control px-4 py-3', toneFill[tone], className)}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-3">
        <Icon className={clsx('mt-0.5', toneText[tone])} />
        <div className="min-w-0">
          {title && <p className="font-semibold">{title}</p>}
          {children}
        </div>
      </div>
      {action}
    </div>
  );
}
