import type { CurrentUser } from '@licet/sdk';
import type { ComponentType } from 'react';

interface SettingsSection {
  /** What follows the person, or what belongs to the account that they act as. */
  group: 'You' | 'Account';
  label: string;
  to: string;
  /** A column of cards. The layout supplies the heading and the tab's title. */
  load: () => Promise<{ default: ComponentType }>;
  /** Without it, everyone is offered the section. */
  isOffered?: (user: CurrentUser) => boolean;
}

const managesKeys = ({ permissions }: CurrentUser): boolean => permissions.includes('keys:manage');

export const settingsSections: readonly SettingsSection[] = [
  { group: 'You', label: 'Profile', to: '/settings/profile', load: () => import('../pages/settings/profile') },
  { group: 'You', label: 'Security', to: '/settings/security', load: () => import('../pages/settings/security') },
  {
    group: 'You',
    label: 'Notifications',
    to: '/settings/notifications',
    load: () => import('../pages/settings/notifications'),
  },
  { group: 'You', label: 'Your data', to: '/settings/data', load: () => import('../pages/settings/own-data') },
  {
    group: 'Account',
    label: 'Organization',
    to: '/settings/organization',
    load: () => import('../pages/settings/organization'),
  },
  { group: 'Account', label: 'Terms', to: '/settings/terms', load: () => import('../pages/settings/terms') },
  { group: 'Account', label: 'Storage', to: '/settings/storage', load: () => import('../pages/settings/storage') },
  {
    group: 'Account',
    label: 'API keys',
    to: '/settings/api-keys',
    load: () => import('../pages/settings/api-keys'),
    isOffered: managesKeys,
  },
  {
    group: 'Account',
    label: 'Webhooks',
    to: '/settings/webhooks',
    load: () => import('../pages/settings/webhooks'),
    isOffered: managesKeys,
  },
  {
    group: 'Account',
    label: 'Audit trail',
    to: '/settings/audit',
    load: () => import('../pages/settings/audit'),
    isOffered: managesKeys,
  },
];
