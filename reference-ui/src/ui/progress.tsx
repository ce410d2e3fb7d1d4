import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { ProgressBar } from 'react-aria-components';

interface ProgressProps {
  label: string;
  /** From 0 to 1. Leave it out when the amount of work is unknown. */
  value?: number | undefined;
}

export function Progress({ label, value }: ProgressProps): ReactElement {
  return (
    <ProgressBar aria-label={label} value={value} maxValue={1} isIndeterminate={value === undefined}>
      {({ percentage = 0, valueText, isIndeterminate }) => (
        <>
          <div className="mb-1 flex justify-between gap-3 text-xs text-muted">
            <span className="min-w-0 wrap-anywhere">{label}</span>
            <span className="shrink-0 tabular-nums">{valueText}</span>
          </div>
          <div className="h-1 overflow-hidden rounded-full bg-line">
            <div
              className={clsx(
                'h-full rounded-full bg-accent',
                isIndeterminate ? 'w-1/3 animate-sweep' : 'transition-[width]',
              )}
              style={isIndeterminate ? undefined : { width: `${percentage}%` }}
            />
          </div>
        </>
      )}
    </ProgressBar>
  );
}
