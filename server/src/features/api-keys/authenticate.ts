import type { Knex } from 'knex';
import type { AccountActor } from '../../access/actor';
import { MINUTE } from '../../platform/clock';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';
import { prepareLookup } from '../../platform/database/lookup';
import type { ApiKeyRow } from '../../platform/database/tables/api-keys';
import { sha256 } from '../../platform/ids';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';

/** Lets people and secret scanners recognise a key. */
export const SECRET_PREFIX = 'licet_';

const LAST_USE_PRECISION_MS = 5 * MINUTE;

type Lookup = Pick<Services, 'db' | 'clock'>;

export function isExpired(key: ApiKeyRow, now: number): boolean {
  return key.expires_at !== null && key.expires_at <= now;
}

/** A write for each request would cost more than the request. */
export function isLastUseStale({ last_used_at }: Pick<ApiKeyRow, 'last_used_at'>, now: number): boolean {
  return last_used_at === null || last_used_at <= now - LAST_USE_PRECISION_MS;
}

type KeyStanding = ApiKeyRow & { disabled_at: number | null };

function unrevoked(db: Queryable): Knex.QueryBuilder {
  return db('api_keys')
    .join('accounts', 'accounts.id', 'api_keys.account_id')
    .whereNull('api_keys.revoked_at')
    .select('api_keys.*', 'accounts.disabled_at');
}

const FIND_BY = {
  id: prepareLookup<KeyStanding>('api_keys.id', unrevoked),
  secret_hash: prepareLookup<KeyStanding>('api_keys.secret_hash', unrevoked),
};

async function findUnrevoked(
  { db }: Lookup,
  column: keyof typeof FIND_BY,
  value: string,
): Promise<ApiKeyRow | undefined> {
  const key = await FIND_BY[column](db, value);
  if (key && key.disabled_at !== null) throw new Problem('account-disabled', 'Account is disabled');
  return key;
}

/** A key has its scopes and no more, even if an operator made it. */
function actorOf(key: ApiKeyRow): AccountActor {
  return {
    kind: 'account',
    userId: key.created_by,
    accountId: key.account_id,
    role: 'member',
    permissions: fromJson(key.scopes),
    apiKeyId: key.id,
  };
}

/** Undefined once the key is revoked or has expired. */
export async function loadKeyActor(services: Lookup, id: string): Promise<AccountActor | undefined> {
  const key = await findUnrevoked(services, 'id', id);
  return key && !isExpired(key, services.clock.now()) ? actorOf(key) : undefined;
}

export async function authenticateApiKey(services: Lookup, secret: string): Promise<AccountActor> {
  const now = services.clock.now();
  const key = await findUnrevoked(services, 'secret_hash', sha256(secret));
  if (!key) throw new Problem('unauthenticated', 'This API key is wrong, or has been revoked.');
  if (isExpired(key, now)) throw new Problem('unauthenticated', 'This API key has expired. Make a new one.');
  if (isLastUseStale(key, now)) {
    await services.db('api_keys').where({ id: key.id }).update({ last_used_at: now });
  }
  return actorOf(key);
}
