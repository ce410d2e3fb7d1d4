import type { Knex } from 'knex';
import type { TraceActor } from '../../access/actor';
import type { Queryable } from '../../platform/database/connection';
import { prepareLookup } from '../../platform/database/lookup';
import type { TraceKeyRow } from '../../platform/database/tables/trace';
import type { Services } from '../../platform/services';
import type { TokenClaims } from '../../platform/tokens';
import { isLastUseStale } from '../api-keys/authenticate';

const COLUMNS = ['project_id', 'environment', 'generation', 'last_used_at'] as const;

/** Disabling an account stops its keys. */
export function keysOfOpenAccounts(db: Queryable): Knex.QueryBuilder {
  return db('trace_keys')
    .join('projects', 'projects.id', 'trace_keys.project_id')
    .join('accounts', 'accounts.id', 'projects.owner_id')
    .whereNull('accounts.disabled_at');
}

const findKey = prepareLookup<Pick<TraceKeyRow, (typeof COLUMNS)[number]>>('trace_keys.id', (db) =>
  keysOfOpenAccounts(db).select(COLUMNS),
);

/** Read afresh for each request, so that a new secret or disabling the key stops its tokens at once. */
export async function authenticateTraceToken(
  { db, clock }: Services,
  { sub: id, generation }: Extract<TokenClaims, { use: 'trace' }>,
): Promise<TraceActor | undefined> {
  const key = await findKey(db, id);
  if (key?.generation !== generation) return undefined;
  const now = clock.now();
  if (isLastUseStale(key, now)) await db('trace_keys').where({ id, generation }).update({ last_used_at: now });
  return { kind: 'trace', keyId: id, projectId: key.project_id, environment: key.environment };
}
