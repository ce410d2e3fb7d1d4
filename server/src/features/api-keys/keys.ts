import { holds } from '../../access/permissions';
import { present, unique } from '../../platform/collections';
import { countRows } from '../../platform/database/count';
import { toJson } from '../../platform/database/json';
import type { ApiKeyRow } from '../../platform/database/tables/api-keys';
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { newId, newSecret, sha256 } from '../../platform/ids';
import { readPage } from '../../platform/pagination';
import { found, Problem } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { readExpiry } from '../../platform/time-parameter';
import { transact } from '../../platform/transaction';
import { loadActorAs } from '../accounts/load-actor';
import { lockAccount } from '../accounts/lock-account';
import { SECRET_PREFIX } from './authenticate';
import { presentApiKey, presentApiKeys } from './present';

const MAX_KEYS = 100;
const SHOWN_LENGTH = SECRET_PREFIX.length + 4;

export const createApiKey: Handler<'createApiKey'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body, now } = change;
    const scopes = unique(body.scopes);
    // Removing a member takes this lock too, so no key can slip past the list that the removal answers.
    await lockAccount(change, actor.accountId);
    const maker = await loadActorAs(db, actor.userId, actor.accountId);
    if (!maker || !holds(maker, 'keys:manage') || !scopes.every((scope) => holds(maker, scope))) {
      throw new Problem('forbidden', 'Your role does not allow a key with these scopes.');
    }
    if ((await countRows(db('api_keys').where({ account_id: actor.accountId, revoked_at: null }))) >= MAX_KEYS) {
      throw new Problem('limit-reached', `An account holds up to ${MAX_KEYS} API keys. Revoke an old one first.`);
    }

    const secret = SECRET_PREFIX + newSecret();
    const key: ApiKeyRow = {
      id: newId(),
      account_id: actor.accountId,
      name: trimmedText(body.name, '/name', 1),
      prefix: secret.slice(0, SHOWN_LENGTH),
      secret_hash: sha256(secret),
      scopes: toJson(scopes),
      created_by: actor.userId,
      created_at: now,
      expires_at: readExpiry(body.expiresAt, now),
      last_used_at: null,
      revoked_at: null,
    };
    await db('api_keys').insert(key);
    const data = { name: key.name, scopes };
    await recordEvent(change, { type: 'api_key.created', subjectId: key.id, audience: [key.account_id], data });
    return { apiKey: await presentApiKey(change, key), secret };
  });

export const listApiKeys: Handler<'listApiKeys'> = async (request) => {
  const { db, actor, query } = request;
  const keys = db('api_keys').where({ account_id: actor.accountId, revoked_at: null });
  const order = { table: 'api_keys', column: 'created_at', direction: 'desc', defaultCount: MAX_KEYS } as const;
  const page = await readPage<ApiKeyRow>(db, keys, order, query);
  return { ...page, results: await presentApiKeys(request, page.results) };
};

export const getCurrentApiKey: Handler<'getCurrentApiKey'> = async (request) => {
  const key = await request.db('api_keys').where({ id: request.actor.apiKeyId }).first();
  return presentApiKey(request, present(key, 'API key'));
};

export const revokeApiKey: Handler<'revokeApiKey'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, now } = change;
    const own = db('api_keys').where({ id: path.id, account_id: actor.accountId, revoked_at: null });
    const { id, name } = found(await own.forUpdate().first(), 'API key');
    await db('api_keys').where({ id }).update({ revoked_at: now });
    await recordEvent(change, { type: 'api_key.revoked', subjectId: id, audience: [actor.accountId], data: { name } });
  });
