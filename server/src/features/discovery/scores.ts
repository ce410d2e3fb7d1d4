import type { Knex } from 'knex';
import { DAY } from '../../platform/clock';
import type { Queryable } from '../../platform/database/connection';

const LICENSE_WEIGHT = 3;
const HALF_LIFE = 7 * DAY;
const DECAY_PER_MS = Math.LN2 / HALF_LIFE;
/** Anything this much older than the newest adds less than rounding takes away, and exp() can fail on underflow. */
const HORIZON = 64 * HALF_LIFE;
const WEIGHT = `case kind when 'license' then ${LICENSE_WEIGHT} else 1 end`;

/** Those that stand, from enabled accounts that are not on the owner's side. */
function countedEndorsements(db: Queryable, assetId: string, ownerId: string): Knex.QueryBuilder {
  return db('endorsements')
    .where({ asset_id: assetId, withdrawn_at: null })
    .whereNot({ account_id: ownerId })
    .whereNotIn('account_id', db('memberships').where({ organization_id: ownerId }).select('user_id'))
    .whereNotIn('account_id', db('memberships').where({ user_id: ownerId }).select('organization_id'))
    .whereNotIn('account_id', db('accounts').whereNotNull('disabled_at').select('id'));
}

/**
 * Every score decays at the same rate, so their order holds as time passes and none is ever rewritten for it. Trending
 * is kept as a logarithm, summed relative to the newest endorsement, so no term exceeds its weight. It is summed afresh
 * each time, because taking a term out of a logarithm would lose the older ones to rounding.
 */
export async function rescore(db: Queryable, asset: { id: string; owner_id: string }): Promise<void> {
  const counted = countedEndorsements(db, asset.id, asset.owner_id);
  const { popular, newest } = await counted
    .clone()
    .first<{ popular: number | null; newest: number | null }>(
      db.raw(`sum(${WEIGHT}) as popular, max(created_at) as newest`),
    );
  if (popular === null || newest === null) {
    await db('asset_scores').where({ id: asset.id }).delete();
    return;
  }
  const { weight } = await counted
    .where('created_at', '>', newest - HORIZON)
    .first<{ weight: number | null }>(
      db.raw(`sum(${WEIGHT} * exp((created_at - ?) * ?)) as weight`, [newest, DECAY_PER_MS]),
    );
  // An account can be disabled between the two sums. Its event then has this asset scored again.
  const trending = newest + Math.round(Math.log(Math.max(weight ?? 1, 1)) / DECAY_PER_MS);
  await db('asset_scores').insert({ id: asset.id, popular, trending }).onConflict('id').merge();
}
