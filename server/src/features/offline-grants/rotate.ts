import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { present } from '../../platform/collections';
import type { GrantKeyRow } from '../../platform/database/tables/grant-keys';
import type { Context, Handler } from '../../platform/handler';
import { wholeList } from '../../platform/pagination';
import { found, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { recordAction } from '../operator/record-action';
import { isPublished, loadGrantKeys, newGrantKey, publishedUntil, statusOf } from './grant-keys';

export const listGrantKeys: Handler<'listGrantKeys'> = async (request) =>
  wholeList((await loadGrantKeys(request)).map((key) => presentGrantKey(key, request.clock.now())));

export const rotateGrantKey: Handler<'rotateGrantKey'> = (request) =>
  transact(request, async (change) => {
    const [signing] = await lockGrantKeys(change);
    return presentGrantKey(await succeed(change, present(signing, 'grant key')), change.now);
  });

export const withdrawGrantKey: Handler<'withdrawGrantKey'> = (request) =>
  transact(request, async (change) => {
    const { db, path, now } = change;
    const keys = await lockGrantKeys(change);
    const key = found(
      keys.find(({ id }) => id === path.id),
      'key',
    );
    if (!isPublished(key, now)) throw new Problem('wrong-state', 'This key is no longer published.');

    if (statusOf(key, now) === 'Signing') await succeed(change, key);
    await db('grant_keys').where({ id: key.id }).update({ withdrawn_at: now });
    await recordAction(change, 'grant_key.withdrawn', key.id, {});
    return presentGrantKey({ ...key, withdrawn_at: now }, now);
  });

/** Changes take turns on the first key's row, which is never deleted. */
async function lockGrantKeys(change: Change): Promise<GrantKeyRow[]> {
  await loadGrantKeys(change);
  await change.db('grant_keys').where({ generation: 1 }).forUpdate();
  return loadGrantKeys(change);
}

/** The old key will never sign again, so its private half is erased. */
async function succeed(change: Change<Context>, signing: GrantKeyRow): Promise<GrantKeyRow> {
  const { db, now } = change;
  const next = newGrantKey(change, signing.generation + 1);
  await db('grant_keys').where({ id: signing.id }).update({ retired_at: now, sealed_private_key: null });
  await db('grant_keys').insert(next);
  await recordAction(change, 'grant_key.rotated', next.id, { retiredId: signing.id });
  return next;
}

function presentGrantKey(key: GrantKeyRow, now: number): Schema<'GrantKey'> {
  return {
    id: key.id,
    status: statusOf(key, now),
    createdAt: iso(key.created_at),
    publishedUntil: optionalIso(publishedUntil(key)),
    allowedActions: isPublished(key, now) ? ['withdraw'] : [],
  };
}
