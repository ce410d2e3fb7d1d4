import { clsx } from 'clsx';
import { useId, type ReactElement, type ReactNode } from 'react';

interface SectionProps {
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** A titled region that sits directly on the page. */
export function Section({ title, description, actions, className, children }: SectionProps): ReactElement {
  const titleId = useId();
  return (
    <section aria-labelledby={title ? titleId : undefined} className={clsx('min-w-0', className)}>
      {title && (
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-3 not-last:mb-4">
          <div className="min-w-0">
            <h2 id={titleId} className="text-lg">
              {title}
            </h2>
            {description && <p className="mt-0.5 text-muted">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

/** A section on its own surface. */
export function Card({ className, ...props }: SectionProps): ReactElement {
  return <Section {...props} className={clsx('rounded-card border bg-surface p-5 sm:p-6', className)} />;
}
