import type { CurrentUser } from '@licet/sdk';
import type { ComponentType } from 'react';

interface SettingsSection {
  label: string;
  to: string;
  /** A column of cards. The layout supplies the heading and the tab's title. */
  load: () => Promise<{ default: ComponentType }>;
  /** Without it, everyone is offered the section. */
  isOffered?: (user: CurrentUser) => boolean;
}

export const settingsSections: readonly SettingsSection[] = [
  { label: 'Profile', to: '/settings/profile', load: () => import('../pages/settings/profile') },
  { label: 'Organization', to: '/settings/organization', load: () => import('../pages/settings/organization') },
  { label: 'Terms', to: '/settings/terms', load: () => import('../pages/settings/terms') },
  {
    label: 'API keys',
    to: '/settings/api-keys',
    load: () => import('../pages/settings/api-keys'),
    isOffered: ({ permissions }) => permissions.includes('keys:manage'),
  },
  {
    label: 'Webhooks',
    to: '/settings/webhooks',
    load: () => import('../pages/settings/webhooks'),
    isOffered: ({ permissions }) => permissions.includes('keys:manage'),
  },
  {
    label: 'Audit trail',
    to: '/settings/audit',
    load: () => import('../pages/settings/audit'),
    isOffered: ({ permissions }) => permissions.includes('keys:manage'),
  },
  { label: 'Storage', to: '/settings/storage', load: () => import('../pages/settings/storage') },
  { label: 'Notifications', to: '/settings/notifications', load: () => import('../pages/settings/notifications') },

  { label: 'Security', to: '/settings/security', load: () => import('../pages/settings/security') },

  { label: 'Your data', to: '/settings/data', load: () => import('../pages/settings/own-data') },
];
