import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';

interface StepperProps {
  label: string;
  steps: readonly { label: string; description?: string }[];
  /** The index of the step under way. `steps.length` marks them all complete. */
  current: number;
}

export function Stepper({ label, steps, current }: StepperProps): ReactElement {
  return (
    <ol aria-label={label} className="grid auto-cols-fr grid-flow-col gap-1.5 sm:gap-3">
      {steps.map((step, index) => {
        const isComplete = index < current;
        const isCurrent = index === current;
        return (
          <li key={step.label} aria-current={isCurrent ? 'step' : undefined} className="relative min-w-0">
            <div
              className={clsx('mb-2.5 h-1 rounded-full', isComplete ? 'bg-ink' : isCurrent ? 'bg-accent' : 'bg-line')}
            />
            <div
              className={clsx(
                'flex flex-col gap-x-2 gap-y-1 text-xs font-semibold sm:flex-row sm:items-center sm:text-sm',
                isCurrent && 'text-accent',
                index > current && 'text-muted',
              )}
            >
              <span
                aria-hidden
                className={clsx(
                  'grid size-5 shrink-0 place-items-center rounded-full text-xs',
                  isComplete
                    ? 'bg-ink text-canvas'
                    : isCurrent
                      ? 'bg-accent text-on-accent'
                      : 'border border-line-strong',
                )}
              >
                {isComplete ? <Check strokeWidth={3} className="size-3" /> : index + 1}
              </span>
              {step.label}
              {isComplete && <span className="sr-only">, complete</span>}
            </div>
            {step.description && <p className="mt-1 text-xs text-muted max-sm:hidden">{step.description}</p>}
          </li>
        );
      })}
    </ol>
  );
}
