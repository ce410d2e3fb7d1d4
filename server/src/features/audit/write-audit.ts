import { unique } from '../../platform/collections';
import { insertMany } from '../../platform/database/dialect';
import { toJson } from '../../platform/database/json';
import type { AuditEntryRow } from '../../platform/database/tables/audit';
import type { EventType } from '../../platform/events/catalogue';
import type { StampedEvent, Subscriber } from '../../platform/events/relay';
import { sha256 } from '../../platform/ids';
import { BEFORE_FIRST, entryHash, sealOf } from './chain';
import { isOfMoney } from './describe';

/** Signals to screens, and matters of taste. */
const UNAUDITED: readonly EventType[] = [
  'asset.progressed',
  'download.progressed',
  'download.ready',
  'download.failed',
  'asset_record.confirmed',
  'license_record.confirmed',
  'deployment.chain_blocked',
  'deployment.upload_flagged',
  'notifications.changed',
  'asset.liked',
  'asset.unliked',
  'account.followed',
  'account.unfollowed',
];

/** Appends each event to its trails. Its cursor's lock makes it the only writer, so a chain cannot fork. */
export const writeAudit: Subscriber = {
  name: 'audit',
  async handle({ db, keyring }, events) {
    const latest = new Map<string, Pick<AuditEntryRow, 'number' | 'hash'>>();
    const entries: AuditEntryRow[] = [];

    for (const event of events.filter(({ type }) => !UNAUDITED.includes(type))) {
      const stated = {
        position: event.position,
        event_id: event.id,
        type: event.type,
        subject_id: event.subjectId,
        account_id: event.accountId,
        user_id: event.userId,
        api_key_id: event.apiKeyId,
        created_at: event.createdAt,
        data_hash: sha256(toJson(event.data)),
      };
      for (const trail_id of trailsOf(event)) {
        const previous =
          latest.get(trail_id) ??
          (await db('audit_entries').where({ trail_id }).orderBy('number', 'desc').first('number', 'hash'));
        const entry = { ...stated, trail_id, number: (previous?.number ?? 0) + 1 };
        const hash = entryHash(previous?.hash ?? BEFORE_FIRST, entry);
        entries.push({ ...entry, hash, seal: sealOf(keyring, hash) });
        latest.set(trail_id, { number: entry.number, hash });
      }
    }
    await insertMany(db, 'audit_entries', entries);
  },
};

/** An account's trail holds only what it may learn of. What has no audience, an operator's work, goes to its doer. */
function trailsOf(event: StampedEvent): string[] {
  const { type, subjectId, audience, userId } = event;
  if (audience.length === 0) return userId ? [userId] : [];
  if (isOfMoney(event)) return [event.data.licenseId, ...audience];
  return type.startsWith('license.') ? unique([subjectId, ...audience]) : audience;
}
