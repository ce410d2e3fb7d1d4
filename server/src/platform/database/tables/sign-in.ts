/** An account at a sign-in provider. Its issuer and subject are its key, since its address can change hands. */
export interface IdentityRow {
  id: string;
  user_id: string;
  issuer: string;
  subject: string;
  email: string;
  created_at: number;
}

export interface AuthenticatorRow {
  user_id: string;
  sealed_secret: string;
  /** The 30-second step of the last code that was taken. Only later ones count, so none works twice. */
  last_step: number;
  /** Null during set-up, when sign-in does not ask for a code yet. */
  confirmed_at: number | null;
}

/** Deleted when it is used. */
interface RecoveryCodeRow {
  user_id: string;
  code_hash: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    identities: IdentityRow;
    authenticators: AuthenticatorRow;
    recovery_codes: RecoveryCodeRow;
  }
}
