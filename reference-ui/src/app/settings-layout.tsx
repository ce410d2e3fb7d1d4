import type { ReactElement } from 'react';
import { Outlet } from 'react-router';
import { useCurrentUser } from '../lib/session';
import { PageHeader } from '../ui/page-header';
import { SectionNav } from '../ui/section-nav';
import { settingsSections } from './settings-sections';

export default function SettingsLayout(): ReactElement {
  const user = useCurrentUser();
  const offered = settingsSections.filter(({ isOffered }) => isOffered?.(user) ?? true);
  return (
    <>
      <PageHeader title="Settings" />
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[11rem_minmax(0,48rem)] lg:gap-10">
        <SectionNav label="Settings" sections={offered} />
        <div className="flex min-w-0 flex-col gap-6">
          <Outlet />
        </div>
      </div>
    </>
  );
}
