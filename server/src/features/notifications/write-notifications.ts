import { HOUR } from '../../platform/clock';
import type { Queryable } from '../../platform/database/connection';
import { toJson } from '../../platform/database/json';
import type { NotificationRow } from '../../platform/database/tables/notifications';
import type { StampedEvent, Subscriber } from '../../platform/events/relay';
import { newId } from '../../platform/ids';
import type { Change } from '../../platform/transaction';
import { loadAccounts } from '../accounts/present';
import { announceChange } from './inbox';
import type { Notice } from './kind';
import { type KindName, kindNames, kinds, mayRead } from './kinds';
import { scheduleMail } from './mail-notifications';

/** A pause this long ends a series. */
const SERIES_GAP_MS = HOUR;

type Addressee = Pick<NotificationRow, 'user_id' | 'account_id' | 'kind'>;

/** The notifications that a batch has counted into, by series. Each is written once, when the batch ends. */
type Grown = Map<string, Pick<NotificationRow, 'id' | 'count' | 'wording' | 'subject_id' | 'position' | 'created_at'>>;

export const writeNotifications: Subscriber = {
  name: 'notifications',
  async handle(change, events) {
    const { db } = change;
    const nameOf = async (id: string): Promise<string> => (await loadAccounts(db, [id]))(id).displayName;
    const told = new Set<string>();
    const known = new Map<string, Addressee[]>();
    const grown: Grown = new Map();

    for (const event of events) {
      for (const kind of kindNames) {
        const notice = await kinds[kind].notice(event, nameOf);
        if (!notice) continue;
        const key = [kind, ...notice.to].join();
        const addressees = known.get(key) ?? (await findAddressees(db, kind, notice.to));
        known.set(key, addressees);
        for (const addressee of addressees) {
          if ([event.userId, notice.except].includes(addressee.user_id)) continue;
          await store(change, grown, addressee, notice, event);
          told.add(addressee.user_id);
        }
      }
    }
    for (const row of grown.values()) await db('notifications').where({ id: row.id }).update(row);
    for (const userId of told) {
      await announceChange(change, userId);
      await scheduleMail(change, userId);
    }
  },
};

async function findAddressees(db: Queryable, kind: KindName, accountIds: string[]): Promise<Addressee[]> {
  // A closed account stays a party to its licenses, but nothing more is kept for it.
  const open = db('accounts').whereIn('id', accountIds).whereNull('closed_at');
  const people = await db('users').whereIn('id', open.select('id')).pluck('id');
  const members = await db('memberships').whereIn('organization_id', accountIds);
  return [
    ...people.map((id) => ({ user_id: id, account_id: id, kind })),
    ...members
      .filter(({ role }) => mayRead(role, kind))
      .map(({ user_id, organization_id }) => ({ user_id, account_id: organization_id, kind })),
  ];
}

async function store(
  { db, now }: Change,
  grown: Grown,
  addressee: Addressee,
  notice: Notice,
  event: StampedEvent,
): Promise<void> {
  const { title, message, path, series } = notice;
  const latest = { subject_id: event.subjectId, position: event.position, created_at: event.createdAt };
  const key = toJson([addressee, series?.key]);
  const since = event.createdAt - SERIES_GAP_MS;
  const counted = grown.get(key);
  if (counted && counted.created_at <= since) {
    await db('notifications').where({ id: counted.id }).update(counted);
    grown.delete(key);
  }
  // Locked, so that nothing is counted into a notification that is being marked as read.
  const open =
    series &&
    (grown.get(key) ??
      (await db('notifications')
        .where({ ...addressee, series: series.key, read_at: null })
        .where('created_at', '>', since)
        .forUpdate()
        .first('id', 'count')));

  if (open) {
    const count = open.count + 1;
    const wording = toJson({ title, message, path, ...series.many?.(count) });
    grown.set(key, { ...latest, id: open.id, count, wording });
  } else {
    await db('notifications').insert({
      id: newId(),
      ...addressee,
      ...latest,
      series: series?.key ?? null,
      count: 1,
      wording: toJson({ title, message, path }),
      mail_asked_at: now,
    });
  }
}
