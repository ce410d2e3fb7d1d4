import type { Schema } from '../../api';

export interface AccountRow {
  id: string;
  type: Schema<'AccountType'>;
  username: string | null;
  username_key: string | null;
  display_name: string;
  name_key: string;
  /** New for each picture, so that its link can be cached for good. */
  logo_id: string | null;
  created_at: number;
  disabled_reason: string | null;
  disabled_at: number | null;
  /** A closed account is disabled too, for good. Its row stays, emptied, because records refer to it. */
  closed_at: number | null;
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
  /** The account that the person switched to. Null for their default. */
  account_id: string | null;
  refresh_hash: string;
  device: string;
  address: string;
  created_at: number;
  refreshed_at: number;
  expires_at: number;
}

export interface MailTokenRow {
  id: string;
  purpose: 'verify' | 'change-email' | 'reset' | 'invite';
  /** The invite, or for any other purpose the user. */
  subject_id: string;
  email: string;
  /** Null until the mail is sent: the secret is made only then, so that it is never stored. */
  secret_hash: string | null;
  expires_at: number;
}

/** Deleted when it is accepted or withdrawn. The event log keeps both. */
export interface InviteRow {
  id: string;
  email: string;
  organization_id: string | null;
  role: Schema<'OrganizationRole'> | null;
  invited_by: string;
  created_at: number;
  expires_at: number;
}

export interface WaitlistRow {
  id: string;
  email: string;
  created_at: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    accounts: AccountRow;
    users: UserRow;
    memberships: MembershipRow;
    sessions: SessionRow;
    mail_tokens: MailTokenRow;
    invites: InviteRow;
    waitlist: WaitlistRow;
  }
}
