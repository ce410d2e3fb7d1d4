import { LicetProvider } from '@licet/sdk/react';
import { useSyncExternalStore, type ReactElement } from 'react';
import { I18nProvider, RouterProvider } from 'react-aria-components';
import { Outlet, ScrollRestoration, useNavigate } from 'react-router';
import { ToastRegion } from '../ui/toast';
import { useCountVisits } from './count-visits';
import type { SessionStore } from './session-store';

export function Root({ store }: { store: SessionStore }): ReactElement {
  const client = useSyncExternalStore(store.subscribe, store.getClient);
  const navigate = useNavigate();
  useCountVisits();
  return (
    <I18nProvider locale="en-US">
      <RouterProvider navigate={(path) => void navigate(path)}>
        <LicetProvider client={client}>
          <Outlet />
        </LicetProvider>
        <ToastRegion />
        <ScrollRestoration />
      </RouterProvider>
    </I18nProvider>
  );
}
