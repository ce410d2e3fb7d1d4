import type { Knex } from 'knex';
import type { Actor } from '../../access/actor';
import type { Queryable } from '../../platform/database/connection';
import { recordEvent } from '../../platform/events/log';
import type { Change } from '../../platform/transaction';
import { kindNames, mayRead } from './kinds';

/** What a person may see now. An organization's notifications go with their membership, and narrow with their role. */
export async function inboxOf(db: Queryable, userId: string): Promise<(query: Knex.QueryBuilder) => void> {
  const membership = await db('memberships').where({ user_id: userId }).first();
  return (query) => {
    query.where({ user_id: userId }).where((accounts) => {
      accounts.where({ account_id: userId });
      if (!membership) return;
      const readable = kindNames.filter((kind) => mayRead(membership.role, kind));
      accounts.orWhere((shared) => {
        shared.where({ account_id: membership.organization_id }).whereIn('kind', readable);
      });
    });
  };
}

/** Lets the person's open pages know. */
export function announceChange(change: Change<{ actor?: Actor }>, userId: string): Promise<void> {
  return recordEvent(change, { type: 'notifications.changed', subjectId: userId, audience: [userId], data: {} });
}
