import type { Queryable } from '../../platform/database/connection';

/** Also true of an account that is closed, or that never was. */
export async function isDisabled(db: Queryable, id: string): Promise<boolean> {
  return !(await db('accounts').where({ id, disabled_at: null }).first('id'));
}
