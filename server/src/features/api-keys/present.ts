import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { ApiKeyRow } from '../../platform/database/tables/api-keys';
import type { Context } from '../../platform/handler';
import { loadAccounts } from '../accounts/present';
import { isExpired } from './authenticate';

export async function presentApiKeys({ db, clock }: Context, keys: ApiKeyRow[]): Promise<Schema<'ApiKey'>[]> {
  const makers = keys.map((key) => key.created_by);
  const account = await loadAccounts(db, [...makers, ...keys.map((key) => key.account_id)]);
  const memberships = await db('memberships').whereIn('user_id', makers);
  const employerOf = new Map(memberships.map(({ user_id, organization_id }) => [user_id, organization_id]));
  return keys.map((key) => ({
    id: key.id,
    name: key.name,
    prefix: key.prefix,
    scopes: fromJson(key.scopes),
    account: account(key.account_id),
    createdBy: account(key.created_by),
    makerHasLeft: ![key.created_by, employerOf.get(key.created_by)].includes(key.account_id),
    createdAt: iso(key.created_at),
    expiresAt: optionalIso(key.expires_at),
    expired: isExpired(key, clock.now()),
    lastUsedAt: optionalIso(key.last_used_at),
  }));
}

export async function presentApiKey(context: Context, key: ApiKeyRow): Promise<Schema<'ApiKey'>> {
  return present((await presentApiKeys(context, [key]))[0], 'API key');
}
