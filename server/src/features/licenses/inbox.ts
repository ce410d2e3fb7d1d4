import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { byId, present, unique } from '../../platform/collections';
import type { Context, Handler } from '../../platform/handler';
import { MAX_HITS, readCursor, writeCursor } from '../../platform/pagination';
import { presentOldestRequests } from '../derivatives/present';
import { loadDeals } from './load';
import { presentLicenses } from './present';
import { findWaits, type Wait } from './waits';

type Kind = Schema<'InboxKind'>;

interface Item extends Wait {
  id: string;
  kind: Kind;
}

const PARTIES: Schema<'Party'>[] = ['Licensor', 'Licensee'];
const AWAITED_KINDS: Kind[] = [
  'Submission',
  'PendingAssets',
  'Derivative',
  'Location',
  'Proposal',
  'ScheduleChange',
  'Denial',
];
const SORT = 'inbox';

/** The kinds come from different tables, so they are merged here, and only a page of them is loaded whole. */
export const listLicenseInbox: Handler<'listLicenseInbox'> = async (request) => {
  const { role, kind: kinds = AWAITED_KINDS, count = 20, from = 0, lastId } = request.query;
  const items: Item[] = [];
  for (const party of role ? [role] : PARTIES) {
    for (const kind of unique(kinds)) {
      for (const wait of await findWaits(request, kind, party)) {
        items.push({ ...wait, kind, id: `${wait.licenseId}:${kind}` });
      }
    }
  }
  items.sort((one, other) => one.since - other.since || (one.id < other.id ? -1 : 1));

  const rest = lastId ? after(items, lastId) : items.slice(from);
  const page = rest.slice(0, count);
  const last = rest.length > count ? page.at(-1) : undefined;
  return {
    results: await presentItems(request, page),
    hits: Math.min(items.length, MAX_HITS),
    hitsCapped: items.length > MAX_HITS,
    next: last ? writeCursor(SORT, last.since, last.id) : null,
  };
};

function after(items: Item[], cursor: string): Item[] {
  const [time, lastId] = readCursor(cursor, SORT);
  return items.filter(({ since, id }) => since > Number(time) || (since === time && id > lastId));
}

async function presentItems(context: Context, items: Item[]): Promise<Schema<'InboxItem'>[]> {
  const { db, clock } = context;
  if (items.length === 0) return [];
  const rows = await db('licenses').whereIn('id', unique(items.map(({ licenseId }) => licenseId)));
  const licenses = byId(await presentLicenses(context, await loadDeals(db, rows)));
  const asking = items.filter(({ kind }) => kind === 'Derivative').map(({ licenseId }) => licenseId);
  const derivatives = await presentOldestRequests(context, asking);
  return items.map(({ id, kind, since, licenseId }) => ({
    id,
    kind,
    waitingSince: iso(since),
    waitingSeconds: Math.max(0, Math.floor((clock.now() - since) / 1000)),
    license: present(licenses.get(licenseId), 'license'),
    derivative: kind === 'Derivative' ? derivatives.get(licenseId) : undefined,
  }));
}
