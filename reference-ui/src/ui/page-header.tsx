import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';

export interface Crumb {
  label: string;
  /** Absent on the current page. */
  to?: string;
}

interface PageHeaderProps {
  /** Also names the browser tab, unless `tabTitle` does. */
  title: string;
  tabTitle?: string | undefined;
  breadcrumbs?: readonly Crumb[];
  /** Sits beside the title: a badge, an edit button. */
  adornment?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

/** A title can have 200 characters, which at full size would fill a phone's screen. */
const LONG_TITLE = 60;

export function PageHeader({
  title,
  tabTitle = title,
  breadcrumbs,
  adornment,
  description,
  actions,
}: PageHeaderProps): ReactElement {
  return (
    <div className="mb-7 sm:mb-9">
      <PageTitle>{tabTitle}</PageTitle>
      {breadcrumbs && <Breadcrumbs crumbs={breadcrumbs} />}
      <div className="flex flex-wrap items-end justify-between gap-x-8 gap-y-4">
        <div className="min-w-0">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
            <h1 className={clsx('min-w-0 text-balance', title.length > LONG_TITLE ? 'text-lg sm:text-xl' : 'text-2xl')}>
              {title}
            </h1>
            {adornment}
          </div>
          {description && <div className="mt-2.5 max-w-2xl text-base text-muted">{description}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
    </div>
  );
}

export function PageTitle({ children }: { children: string }): ReactElement {
  return <title>{`${children} · Licet`}</title>;
}

function Breadcrumbs({ crumbs }: { crumbs: readonly Crumb[] }): ReactElement {
  return (
    <nav aria-label="Breadcrumbs" className="mb-3">
      <ol className="flex items-center gap-x-1.5 text-muted">
        {crumbs.map(({ label, to }, index) => (
          <li
            key={index}
            className={clsx(
              'flex max-w-64 min-w-0 items-center gap-1.5 first:shrink-0',
              !to && index > 0 && 'max-sm:hidden',
            )}
          >
            {index > 0 && <ChevronRight className="size-3.5" />}
            {to ? (
              <Link to={to} className="truncate rounded-xs py-0.5 hover:text-ink hover:underline">
                {label}
              </Link>
            ) : (
              <span aria-current={index === crumbs.length - 1 ? 'page' : undefined} className="truncate">
                {label}
              </span>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
