import type { Change } from '../../platform/transaction';

/** Makes requests take turns where a rule spans an account's rows, such as a limit or a unique name. */
export async function lockAccount({ db }: Change<unknown>, id: string): Promise<void> {
  await db('accounts').where({ id }).forUpdate().first('id');
}
