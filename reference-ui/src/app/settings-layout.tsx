import type { ReactElement } from 'react';
import { NavLink, Outlet } from 'react-router';
import { useCurrentUser } from '../lib/session';
import { PageHeader } from '../ui/page-header';
import { settingsSections } from './settings-sections';

export default function SettingsLayout(): ReactElement {
  const user = useCurrentUser();
  const offered = settingsSections.filter(({ isOffered }) => isOffered?.(user) ?? true);
  return (
    <>
      <PageHeader title="Settings" />
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[11rem_minmax(0,48rem)] lg:gap-10">
        <nav aria-label="Settings" className="flex flex-wrap gap-1.5 lg:sticky lg:top-24 lg:flex-col lg:gap-0.5">
          {offered.map(({ label, to }) => (
            <NavLink
              key={to}
              to={to}
              className="rounded-full px-3.5 py-1.5 font-medium text-muted hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent max-lg:border max-lg:aria-[current=page]:border-transparent lg:rounded-control lg:py-2"
            >
              {label}
            </NavLink>
          ))}
        </nav>
        <div className="flex min-w-0 flex-col gap-6">
          <Outlet />
        </div>
      </div>
    </>
  );
}
