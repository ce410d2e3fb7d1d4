import type { Knex } from 'knex';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { byId, namesWhere } from '../../platform/collections';
import { likeLiteral } from '../../platform/database/dialect';
import type { AccountRow } from '../../platform/database/tables/accounts';
import type { Context, Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { fold } from '../../platform/text';
import { presentAccount } from '../accounts/present';
import { activeOperators } from './operators';

type Managed = Schema<'ManagedAccount'>;

export const searchAccounts: Handler<'searchAccounts'> = async (request) => {
  const { db, query } = request;
  const accounts = db('accounts').leftJoin('users', 'users.id', 'accounts.id').whereNull('accounts.closed_at');
  if (query.type) accounts.where('accounts.type', query.type);
  if (query.only === 'operators') accounts.where('users.role', 'operator');
  if (query.only === 'disabled') accounts.whereNotNull('accounts.disabled_at');
  if (query.search?.trim()) {
    const pattern = `%${likeLiteral(fold(query.search.trim()))}%`;
    accounts.where((any: Knex.QueryBuilder) => {
      for (const column of ['accounts.name_key', 'accounts.username_key', 'users.email']) {
        any.orWhereRaw("?? like ? escape '!'", [column, pattern]);
      }
    });
  }
  const page = await readPage<AccountRow>(
    db,
    accounts,
    { table: 'accounts', column: 'name_key', direction: 'asc' },
    query,
  );
  return { ...page, results: await presentManagedAccounts(request, page.results) };
};

export async function presentManagedAccounts({ db, actor }: Context, accounts: AccountRow[]): Promise<Managed[]> {
  const ids = accounts.map((account) => account.id);
  const users = byId(await db('users').whereIn('id', ids));
  const withTwoStep = await db('authenticators').whereIn('user_id', ids).whereNotNull('confirmed_at').pluck('user_id');
  const operators = await activeOperators(db);

  return accounts.map((account) => {
    const user = users.get(account.id);
    const isEnabled = account.disabled_at === null;
    const emailVerified = user && user.email_verified_at !== null;
    const checks: [Managed['allowedActions'][number], boolean][] = [
      ['disable', isEnabled && account.id !== actor.userId],
      ['enable', !isEnabled],
      ['promote', isEnabled && emailVerified === true && user.role !== 'operator'],
      ['demote', user?.role === 'operator' && operators.some((id) => id !== account.id)],
      ['resetTwoStep', withTwoStep.includes(account.id) && account.id !== actor.userId],
    ];
    return {
      account: presentAccount(account),
      email: user?.email,
      emailVerified,
      role: user?.role ?? undefined,
      createdAt: iso(account.created_at),
      disabledAt: optionalIso(account.disabled_at),
      disabledReason: account.disabled_reason ?? undefined,
      allowedActions: namesWhere(checks),
    };
  });
}
