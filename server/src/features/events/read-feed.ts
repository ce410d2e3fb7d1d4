import type { AccountActor, Permission } from '../../access/actor';
import { holds } from '../../access/permissions';
import type { Schema } from '../../platform/api';
import type { Queryable } from '../../platform/database/connection';

/** What it takes to hear of each topic in the account that one acts as. A topic that is not listed reaches nobody. */
const TOPICS: Record<string, Permission> = {
  asset: 'assets:read',
  asset_record: 'assets:read',
  property: 'assets:read',
  terms: 'assets:read',
  terms_preset: 'assets:read',
  terms_defaults: 'assets:read',
  project: 'projects:read',
  trace_key: 'projects:read',
  void: 'reports:read',
  revenue_import: 'reports:read',
  license: 'licenses:read',
  license_record: 'licenses:read',
  download: 'licenses:read',
  finding: 'reports:read',
  watch: 'reports:read',
  takedown: 'reports:read',
  statement: 'reports:read',
  payment: 'reports:read',
  hold: 'licenses:read',
  offer: 'licenses:read',
  derivative: 'licenses:read',
  invite: 'keys:manage',
  api_key: 'keys:manage',
  webhook: 'keys:manage',
};

/** These reach people who have signed in, whatever their role and whichever account they act as. */
const PEOPLES_TOPICS = ['account', 'organization', 'notifications'];

export function mayHear(actor: AccountActor, type: string): boolean {
  const permission = TOPICS[type.slice(0, type.indexOf('.'))];
  return permission !== undefined && holds(actor, permission);
}

/** The next events after a position that the actor may hear of, oldest first. */
export async function readFeed(
  db: Queryable,
  actor: AccountActor,
  after: number,
  limit: number,
): Promise<Schema<'LiveEvent'>[]> {
  const permitted = Object.entries(TOPICS).flatMap(([topic, permission]) => (holds(actor, permission) ? [topic] : []));
  const personal = actor.sessionId ? PEOPLES_TOPICS : [];
  const entries = await db('feed_entries')
    .distinct('position', 'type', 'subject_id')
    .whereIn('account_id', [actor.accountId, actor.userId])
    .where('position', '>', after)
    .where((heard) => {
      heard.whereIn('topic', personal).orWhere((own) => {
        own.where({ account_id: actor.accountId }).whereIn('topic', permitted);
      });
    })
    .orderBy('position')
    .limit(limit);
  return entries.map(({ position, type, subject_id }) => ({ position, type, subjectId: subject_id }));
}
