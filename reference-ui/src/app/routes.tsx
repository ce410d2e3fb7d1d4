import type { ComponentType } from 'react';
import { Navigate, type NonIndexRouteObject, type RouteObject } from 'react-router';
import { RequireSignIn, RequireVisitor } from './guards';
import { Root } from './root';
import { RouteError } from './route-error';
import { SessionGate, Splash } from './session-gate';
import type { SessionStore } from './session-store';
import { settingsSections } from './settings-sections';
import { Shell } from './shell';

/** Each page is its own chunk, loaded when it is first visited. Page views are counted under its id. */
function page(path: string, load: () => Promise<{ default: ComponentType }>): NonIndexRouteObject {
  return { id: path, path, lazy: async () => ({ Component: (await load().catch(explainLoadFailure)).default }) };
}

function explainLoadFailure(cause: unknown): never {
  throw new Error('This page could not be loaded. Check your connection, then try again.', { cause });
}

function redirect(path: string, to: string): RouteObject {
  return { path, element: <Navigate to={to} replace /> };
}

const signedInRoutes: RouteObject[] = [
  redirect('/', '/home'),
  page('/home', () => import('../pages/home')),
  page('/popular', () => import('../pages/popular')),
  page('/trending', () => import('../pages/trending')),
  page('/communities', () => import('../pages/communities')),
  page('/liked', () => import('../pages/liked')),
  page('/following', () => import('../pages/following')),
  page('/notifications', () => import('../pages/notifications')),
  redirect('/assets', '/assets/owned'),
  page('/assets/list', () => import('../pages/marketplace')),
  page('/assets/owned', () => import('../pages/owned-assets')),
  page('/assets/add', () => import('../pages/add-asset')),
  page('/assets/:id', () => import('../pages/asset-details')),
  page('/assets/:id/edit', () => import('../pages/edit-asset')),
  page('/content-match', () => import('../pages/content-match')),
  page('/properties', () => import('../pages/properties')),
  page('/properties/:id', () => import('../pages/property-details')),
  redirect('/operator', '/operator/setup'),
  page('/operator/:section', () => import('../pages/operator')),
  page('/projects', () => import('../pages/projects')),
  page('/projects/:id', () => import('../pages/project-details')),
  page('/projects/:id/events', () => import('../pages/project-events')),
  page('/projects/:id/import', () => import('../pages/import-revenue')),
  page('/offers', () => import('../pages/offers')),
  page('/offers/claim', () => import('../pages/offer-link')),
  page('/offers/:id', () => import('../pages/offer-details')),
  redirect('/license', '/licenses/list'),
  redirect('/licenses', '/licenses/list'),
  page('/licenses/inbox', () => import('../pages/inbox')),
  page('/licenses/list', () => import('../pages/licenses')),
  page('/license/request/init/:assetId', () => import('../pages/new-request')),
  page('/license/request/edit/:assetId/:licenseId', () => import('../pages/edit-request')),
  page('/license/request-details/:assetId', () => import('../pages/request-details')),
  page('/license/detail/:licenseId', () => import('../pages/license-details')),
  page('/license/detail/:licenseId/audit', () => import('../pages/license-audit')),
  redirect('/reports', '/reports/activity'),
  page('/reports/activity', () => import('../pages/activity-reports')),
  page('/content-monitoring-report', () => import('../pages/content-monitoring-report')),
  page('/content-monitoring-data', () => import('../pages/content-monitoring-data')),
  page('/reports/revenue', () => import('../pages/revenue-reports')),
  page('/royalties', () => import('../pages/royalties')),
  page('/statements/:id', () => import('../pages/statement')),
  {
    ...page('/settings', () => import('./settings-layout')),
    children: [
      { index: true, element: <Navigate to="/settings/profile" replace /> },
      ...settingsSections.map(({ to, load }) => page(to, load)),
      page('/settings/webhooks/:id', () => import('../pages/settings/webhook')),
    ],
  },
  page('*', () => import('../pages/not-found')),
];

const visitorRoutes: RouteObject[] = [
  page('/login', () => import('../pages/login')),
  page('/register', () => import('../pages/register')),
  page('/waitlist', () => import('../pages/waitlist')),
];

/** A link in a mail must work whoever is signed in. */
const mailedRoutes: RouteObject[] = [
  page('/verify', () => import('../pages/verify')),
  page('/reset', () => import('../pages/reset')),
  page('/invite', () => import('../pages/invite')),
];

const publicRoutes: RouteObject[] = [
  redirect('/ledger', '/ledger/verify'),
  page('/ledger/verify', () => import('../pages/ledger-verify')),
  page('/ledger/:hash', () => import('../pages/ledger-record')),
];

export function createRoutes(session: SessionStore): RouteObject[] {
  const shell: RouteObject = { Component: Shell, children: [{ ErrorBoundary: RouteError, children: signedInRoutes }] };
  const gate: RouteObject = {
    element: <SessionGate store={session} />,
    children: [
      { Component: RequireSignIn, children: [shell, page('/username', () => import('../pages/username'))] },
      { Component: RequireVisitor, children: visitorRoutes },
      ...mailedRoutes,
    ],
  };
  return [
    {
      element: <Root store={session} />,
      HydrateFallback: Splash,
      ErrorBoundary: RouteError,
      children: [...publicRoutes, gate],
    },
  ];
}
