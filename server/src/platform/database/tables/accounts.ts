import type { Schema } from '../../api';

export interface AccountRow {
  id: string;
  type: Schema<'AccountType'>;
  username: string | null;
  username_key: string | null;
  display_name: string;
  name_key: string;
  created_at: number;
  disabled_at: number | null;
}

/** A user's id is also that of their personal account. */
export interface UserRow {
  id: string;
  email: string;
  password_hash: string | null;
  email_verified_at: number | null;
  role: Schema<'PlatformRole'> | null;
}

export interface MembershipRow {
  user_id: string;
  organization_id: string;
  role: Schema<'OrganizationRole'>;
  created_at: number;
}

export interface SessionRow {
  id: string;
  user_id: string;
  refresh_hash: string;
  created_at: number;
  refreshed_at: number;
  expires_at: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    accounts: AccountRow;
    users: UserRow;
    memberships: MembershipRow;
    sessions: SessionRow;
  }
}
