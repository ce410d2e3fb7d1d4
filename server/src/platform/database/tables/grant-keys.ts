/** A key pair for offline grants. The newest signs. */
export interface GrantKeyRow {
  id: string;
  generation: number;
  /** Ed25519, as the `x` of a JSON Web Key. */
  public_key: string;
  /** Erased when the key is retired. */
  sealed_private_key: string | null;
  created_at: number;
  retired_at: number | null;
  withdrawn_at: number | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    grant_keys: GrantKeyRow;
  }
}
