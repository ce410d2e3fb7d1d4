import { unescape } from 'node:querystring';
import type { Knex } from 'knex';
import type { TraceActor } from '../../access/actor';
import type { Schema } from '../../platform/api';
import type { Queryable } from '../../platform/database/connection';
import { prepareRead } from '../../platform/database/prepared';
import type { TraceKeyRow } from '../../platform/database/tables/trace';
import type { Handler } from '../../platform/handler';
import { matchesHash } from '../../platform/ids';
import { Problem } from '../../platform/problems';
import { limitFailures, limitRate, networkOf } from '../../platform/rate-limits';
import type { Services } from '../../platform/services';
import { issueToken, TOKEN_SECONDS, type TokenClaims } from '../../platform/tokens';

export const createTraceToken: Handler<'createTraceToken'> = async (request) => {
  const { db, body, http, clock } = request;
  if (body.grant_type !== 'client_credentials') {
    const message = 'grant_type must be client_credentials.';
    const errors = [{ in: 'body', pointer: '/grant_type', message } as const];
    throw new Problem('invalid-request', message, { errors, members: { error: 'unsupported_grant_type' } });
  }

  const [clientId = '', secret = ''] = credentialsOf(http.header('authorization'), body);
  const network = networkOf(http.address);
  await limitRate(request, [['token', network]]);
  const key = await limitFailures(request, [['wrongClientSecret', `${network} ${clientId}`]], async () => {
    const found = await usableKeys(db).where({ client_id: clientId }).first<TraceKeyRow | undefined>('trace_keys.*');
    if (found && matchesHash(secret, found.secret_hash)) return found;
    throw new Problem('invalid-credentials', 'The client id or secret is wrong.', {
      members: { error: 'invalid_client' },
      // Only after a Basic attempt, as RFC 6749 asks: a browser answers that challenge with a password prompt.
      headers: http.header('authorization') ? { 'WWW-Authenticate': 'Basic realm="Licet"' } : {},
    });
  });

  await db('trace_keys').where({ id: key.id }).update({ last_used_at: clock.now() });
  const access_token = await issueToken(request, { use: 'trace', sub: key.id, generation: key.generation });
  return { access_token, token_type: 'Bearer', expires_in: TOKEN_SECONDS };
};

/** Disabling an account stops its keys. */
function usableKeys(db: Queryable): Knex.QueryBuilder {
  return db('trace_keys')
    .join('projects', 'projects.id', 'trace_keys.project_id')
    .join('accounts', 'accounts.id', 'projects.owner_id')
    .whereNull('accounts.disabled_at');
}

const readKey = prepareRead<{ id: string }, Pick<TraceKeyRow, 'project_id' | 'environment' | 'generation'>>(
  (db, value) => usableKeys(db).where('trace_keys.id', value('id')).select('project_id', 'environment', 'generation'),
);

export async function authenticateTraceToken(
  { db }: Services,
  { sub: id, generation }: Extract<TokenClaims, { use: 'trace' }>,
): Promise<TraceActor | undefined> {
  const [key] = await readKey(db, { id });
  if (key?.generation !== generation) return undefined;
  return { kind: 'trace', keyId: id, projectId: key.project_id, environment: key.environment };
}

/** RFC 6749 section 2.3.1: each half of Basic credentials is form-encoded first. */
function credentialsOf(authorization: string | undefined, body: Schema<'TokenRequest'>): (string | undefined)[] {
  const basic = /^Basic +(\S+)$/i.exec(authorization ?? '')?.[1];
  if (!basic) return [body.client_id, body.client_secret];
  return Buffer.from(basic, 'base64')
    .toString()
    .split(':')
    .map((half) => unescape(half));
}
