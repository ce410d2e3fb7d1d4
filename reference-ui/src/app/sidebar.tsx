import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { useNavigationGroups } from './navigation';

/** A rail of icons until the window has room for both names and artwork. */
export function Sidebar(): ReactElement {
  const { sidebar } = useNavigationGroups();
  const { pathname, search } = useLocation();
  // A license's own pages are not under its list's address.
  const place = pathname.startsWith('/license/') ? '/licenses/list' : pathname;
  const params = new URLSearchParams(search);
  // Two entries can share a path and differ by a parameter. The later one is the narrower.
  const current = sidebar
    .flatMap(({ entries }) => entries.map(({ to }) => to))
    .findLast((to) => {
      const entry = new URL(to, location.origin);
      const hasParams = [...entry.searchParams].every(([name, value]) => params.get(name) === value);
      return hasParams && `${place}/`.startsWith(`${entry.pathname}/`);
    });

  return (
    <nav
      aria-label="Sidebar"
      className="sticky top-16 flex max-h-[calc(100dvh-4rem)] shrink-0 flex-col gap-3 self-start overflow-y-auto pt-9 pr-1 pb-4 pl-5 max-lg:hidden xl:w-48 xl:gap-5"
    >
      {sidebar.map(({ title, entries }) => (
        <div key={title} className="not-first:max-xl:border-t not-first:max-xl:pt-3">
          {title && <p className="eyebrow mb-1.5 px-3 max-xl:hidden">{title}</p>}
          <ul aria-label={title || undefined} className="flex flex-col gap-px">
            {entries.map(({ to, label, icon: Icon, count }) => (
              <li key={to}>
                <Link
                  to={to}
                  aria-current={to === current ? 'page' : undefined}
                  title={label}
                  className="relative flex h-8 items-center gap-2.5 rounded-control px-3 font-medium text-muted hover:text-ink aria-[current=page]:bg-sunken aria-[current=page]:text-ink"
                >
                  <Icon />
                  <span className="truncate max-xl:sr-only">{label}</span>
                  {count > 0 && (
                    <span className="ml-auto min-w-5 rounded-full bg-accent px-1.5 text-center text-xs text-on-accent tabular-nums max-xl:absolute max-xl:-top-1 max-xl:-right-1">
                      {count > 99 ? '99+' : count}
                      <span className="sr-only"> waiting</span>
                    </span>
                  )}
                </Link>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}
