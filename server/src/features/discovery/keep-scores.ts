import { inBatches, present, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { EndorsementRow } from '../../platform/database/tables/discovery';
import type { LoggedEvent } from '../../platform/events/log';
import type { Subscriber } from '../../platform/events/relay';
import { rescore } from './scores';

const BATCH = 500;

/** The only writer of endorsements and scores. An asset is scored once for a batch, however often it is named. */
export const keepScores: Subscriber = {
  name: 'scores',
  async handle({ db }, events) {
    const outdated: string[][] = [];
    for (const event of events) outdated.push(await applyEvent(db, event));
    for (const ids of inBatches(unique(outdated.flat()), BATCH)) {
      for (const asset of await db('assets').whereIn('id', ids).select('id', 'owner_id')) await rescore(db, asset);
    }
  },
};

/** Resolves to the assets whose scores the event can have changed. */
async function applyEvent(db: Queryable, event: LoggedEvent): Promise<string[]> {
  const { subjectId, createdAt } = event;
  if (event.type === 'asset.liked' || event.type === 'asset.unliked') {
    const like = { asset_id: subjectId, account_id: present(event.userId, 'person'), kind: 'like' } as const;
    return endorse(db, {
      ...like,
      created_at: createdAt,
      withdrawn_at: event.type === 'asset.liked' ? null : createdAt,
    });
  }
  if (event.type === 'license.asset_added' || event.type === 'license.asset_reviewed') {
    const { license, assetId } = event.data;
    const approved = license.assets.find(({ id }) => id === assetId);
    if (!approved) return [];
    const key = { asset_id: approved.id, account_id: license.licensee.id, kind: 'license' } as const;
    return endorse(db, { ...key, created_at: createdAt, withdrawn_at: null });
  }
  if (event.type === 'account.closed') {
    const assetIds = await endorsedBy(db, subjectId);
    await db('endorsements').where({ account_id: subjectId }).delete();
    return assetIds;
  }
  if (
    event.type === 'organization.member_joined' ||
    event.type === 'organization.member_left' ||
    event.type === 'organization.member_removed'
  ) {
    const { userId } = event.data;
    return [...(await endorsedBy(db, userId, subjectId)), ...(await endorsedBy(db, subjectId, userId))];
  }
  if (event.type === 'account.disabled' || event.type === 'account.enabled') return endorsedBy(db, subjectId);
  return event.type === 'asset.moved' ? [subjectId] : [];
}

/** A repeat keeps the time of the first. */
async function endorse(db: Queryable, endorsement: EndorsementRow): Promise<string[]> {
  await db('endorsements').insert(endorsement).onConflict(['asset_id', 'account_id', 'kind']).merge(['withdrawn_at']);
  return [endorsement.asset_id];
}

function endorsedBy(db: Queryable, accountId: string, ownerId?: string): Promise<string[]> {
  const endorsements = db('endorsements').where({ account_id: accountId });
  if (ownerId) endorsements.whereIn('asset_id', db('assets').where({ owner_id: ownerId }).select('id'));
  return endorsements.pluck('asset_id');
}
