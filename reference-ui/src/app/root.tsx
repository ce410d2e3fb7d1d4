import type { ReactElement } from 'react';
import { I18nProvider, RouterProvider } from 'react-aria-components';
import { Outlet, ScrollRestoration, useNavigate } from 'react-router';
import { ToastRegion } from '../ui/toast';
import { useCountVisits } from './count-visits';

export function Root(): ReactElement {
  const navigate = useNavigate();
  useCountVisits();
  return (
    <I18nProvider locale="en-US">
      <RouterProvider navigate={(path) => void navigate(path)}>
        <Outlet />
        <ToastRegion />
        <ScrollRestoration />
      </RouterProvider>
    </I18nProvider>
  );
}
