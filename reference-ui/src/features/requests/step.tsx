import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement, type ReactNode, type RefObject } from 'react';
import { numberOf, stepTitles, type StepId, type StepState } from './progress';

const marks: Record<StepState, string> = {
  done: 'bg-ink text-canvas',
  current: 'bg-accent text-on-accent',
  open: 'border border-accent text-accent',
  upcoming: 'border border-line-strong text-muted',
};

const waits: Partial<Record<StepId, string>> = {
  media: 'Download the files once you have accepted the terms.',
  prototype: 'Show the owner the asset in use.',
  contract: 'File the agreement as a PDF, after the prototype.',
  schedule: 'Keep the owner’s terms, or propose another share, term or dates.',
  production: 'Link to the finished work, after the contract.',
};

interface StepProps {
  id: StepId;
  state: StepState;
  /** Beside the title: a badge, a button. */
  aside?: ReactNode;
  children?: ReactNode;
}

export function Step({ id, state, aside, children }: StepProps): ReactElement {
  const titleId = useId();
  const title = useFocusWhen(state === 'current' && id !== 'useCase');
  const isUpcoming = state === 'upcoming';

  return (
    <section
      aria-labelledby={titleId}
      aria-current={state === 'current' ? 'step' : undefined}
      className={clsx(
        'grid grid-cols-[auto_minmax(0,1fr)] items-start gap-x-3 sm:gap-x-3.5 rounded-card border px-4 py-4 sm:px-6 sm:py-5',
        isUpcoming ? 'border-dashed' : 'bg-surface',
        state === 'current' && 'border-accent shadow-raised',
      )}
    >
      <span className={clsx('mt-0.5 grid size-7 place-items-center rounded-full text-xs font-semibold', marks[state])}>
        {state === 'done' ? <Check role="img" aria-label="Done" strokeWidth={3} className="size-3.5" /> : numberOf(id)}
      </span>
      <div className="flex min-h-8 flex-wrap items-center gap-x-2 gap-y-1">
        <h2
          id={titleId}
          ref={title}
          tabIndex={-1}
          className={clsx(
            'mr-auto scroll-mt-28 scroll-mb-64 py-0.5 text-base outline-none sm:text-lg',
            isUpcoming && 'text-muted',
          )}
        >
          {stepTitles[id]}
        </h2>
        {!isUpcoming && aside && <div className="flex min-w-0 items-center gap-2">{aside}</div>}
      </div>
      {isUpcoming ? (
        <p className="col-start-2 text-muted">{waits[id]}</p>
      ) : (
        <div className="col-span-2 mt-3 flex flex-col gap-4 empty:hidden sm:col-span-1 sm:col-start-2">{children}</div>
      )}
    </section>
  );
}

/** Leads on when the control that had the focus is gone, and never takes it from one that is in use. */
export function useFocusWhen(isNext: boolean): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (isNext && document.activeElement === document.body) heading.current?.focus();
  }, [isNext]);
  return heading;
}
