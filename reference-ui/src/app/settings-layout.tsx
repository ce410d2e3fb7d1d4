import type { ReactElement } from 'react';
import { Outlet } from 'react-router';
import { useCurrentUser } from '../lib/session';
import { SectionedPage } from '../ui/sectioned-page';
import { settingsSections } from './settings-sections';

export default function SettingsLayout(): ReactElement {
  const user = useCurrentUser();
  const offered = settingsSections.filter(({ isOffered }) => isOffered?.(user) ?? true);
  return (
    <SectionedPage title="Settings" sections={offered}>
      <Outlet />
    </SectionedPage>
  );
}
