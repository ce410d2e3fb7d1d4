import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import type { Queryable } from '../../platform/database/connection';
import type { AuditEntryRow } from '../../platform/database/tables/audit';
import type { EventRow } from '../../platform/database/tables/platform';
import { readEvent } from '../../platform/events/log';
import { loadAccounts } from '../accounts/present';
import { actionOf, detailsOf, memberOf } from './describe';

/** Small, since an event of a large license holds all of its assets. */
const BATCH = 100;

/** Oldest first. */
export async function* readTrail(db: Queryable, trail_id: string): AsyncGenerator<AuditEntryRow[]> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: AuditEntryRow[] = await db('audit_entries')
      .where({ trail_id })
      .where('number', '>', after)
      .orderBy('number')
      .limit(BATCH);
    yield page;
    after = page[BATCH - 1]?.number;
  }
}

/** By position. One is missing only if the log was tampered with. */
export async function eventsOf(db: Queryable, entries: AuditEntryRow[]): Promise<Map<number | null, EventRow>> {
  const positions = entries.map(({ position }) => position);
  return new Map((await db('events').whereIn('position', positions)).map((event) => [event.position, event]));
}

export async function presentEntries(db: Queryable, entries: AuditEntryRow[]): Promise<Schema<'AuditEntry'>[]> {
  const events = new Map([...(await eventsOf(db, entries))].map(([position, row]) => [position, readEvent(row)]));
  const named = [
    ...entries.flatMap(({ account_id, user_id }) => [account_id, user_id]),
    ...[...events.values()].map(memberOf),
  ];
  const account = await loadAccounts(
    db,
    named.flatMap((id) => id ?? []),
  );

  return entries.map((entry) => {
    const event = events.get(entry.position);
    const member = event && memberOf(event);
    const details = event ? detailsOf(event, entry.trail_id) : [];
    return {
      number: entry.number,
      eventId: entry.event_id,
      type: entry.type,
      subjectId: entry.subject_id,
      action: actionOf(entry.type),
      details: member ? [account(member).displayName, ...details] : details,
      account: entry.account_id ? account(entry.account_id) : undefined,
      user: entry.user_id ? account(entry.user_id) : undefined,
      apiKeyId: entry.api_key_id ?? undefined,
      createdAt: iso(entry.created_at),
      dataHash: entry.data_hash,
      hash: entry.hash,
    };
  });
}
