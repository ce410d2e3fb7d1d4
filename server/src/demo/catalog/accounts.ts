import type { Schema } from '../../platform/api';

export interface DemoAccount {
  email: string;
  username: string;
  displayName: string;
  /** Printed beside the address at start-up. */
  description: string;
  role?: Schema<'PlatformRole'>;
  organization?: { username: string; displayName: string };
  /** For the members of the studio other than its founder. */
  studioRole?: Schema<'OrganizationRole'>;
}

export const ACCOUNTS = {
  studio: {
    email: 'studio@demo.test',
    username: 'studio',
    displayName: 'Studio Admin',
    description: 'admin of Northlight Studio, which licenses out its art',
    organization: { username: 'northlight', displayName: 'Northlight Studio' },
  },
  artist: {
    email: 'artist@demo.test',
    username: 'paperheron',
    displayName: 'Paper Heron',
    description: 'an independent illustrator',
  },
  creator: {
    email: 'creator@demo.test',
    username: 'kitefield',
    displayName: 'Kitefield Games',
    description: 'a creator with a project in every phase',
  },
  indie: {
    email: 'indie@demo.test',
    username: 'smallhours',
    displayName: 'Small Hours Workshop',
    description: 'a creator whose launched app has two licensors',
  },
  operator: {
    email: 'operator@demo.test',
    username: 'frontdesk',
    displayName: 'Platform Operator',
    description: 'runs the platform',
    role: 'operator',
  },
  // A revoked account needs approval to evaluate from then on, so the revoked example has an account of its own.
  arcade: {
    email: 'arcade@demo.test',
    username: 'tincomet',
    displayName: 'Tin Comet Arcade',
    description: 'a creator whose license was revoked',
  },
  manager: {
    email: 'manager@demo.test',
    username: 'northlight.manager',
    displayName: 'Licensing Manager',
    description: 'a manager at Northlight Studio',
    studioRole: 'manager',
  },
  uploader: {
    email: 'uploader@demo.test',
    username: 'northlight.uploader',
    displayName: 'Art Department',
    description: 'an uploader at Northlight Studio',
    studioRole: 'uploader',
  },
  viewer: {
    email: 'viewer@demo.test',
    username: 'northlight.viewer',
    displayName: 'Finance Desk',
    description: 'a viewer at Northlight Studio',
    studioRole: 'viewer',
  },
} satisfies Record<string, DemoAccount>;

export type AccountName = keyof typeof ACCOUNTS;
