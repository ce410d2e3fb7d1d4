import type { ReactElement } from 'react';
import { I18nProvider, RouterProvider } from 'react-aria-components';
import { Outlet, ScrollRestoration, useNavigate } from 'react-router';
import { ToastRegion } from '../ui/toast';

export function Root(): ReactElement {
  const navigate = useNavigate();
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
