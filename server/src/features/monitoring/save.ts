import { isDeepStrictEqual } from 'node:util';
import type { Actor } from '../../access/actor';
import type { Queryable } from '../../platform/database/connection';
import { countRows } from '../../platform/database/count';
import { insertMany, longList } from '../../platform/database/dialect';
import { fromJson } from '../../platform/database/json';
import type { FindingRow } from '../../platform/database/tables/findings';
import type { FindingEventType } from '../../platform/events/catalogue';
import { type NewEvent, recordEvents } from '../../platform/events/log';
import { Problem } from '../../platform/problems';
import { fold } from '../../platform/text';
import type { Change } from '../../platform/transaction';
import type { Finding } from './load';

const MAX_FINDINGS = 50_000;

export interface Revision {
  before?: Finding;
  after: Finding;
}

export function isChanged({ before, after }: Revision): boolean {
  const plain = ({ row, assets }: Finding): object[] => [row, ...assets].map((each) => ({ ...each }));
  return !before || !isDeepStrictEqual(plain(before), plain(after));
}

/** Writes what has changed in one owner's findings, with their events. The caller holds `lockFindings`. */
export async function saveFindings(change: Change<{ actor?: Actor }>, revisions: Revision[]): Promise<void> {
  const { db, now } = change;
  const changed = revisions.filter(isChanged);
  const added = changed.filter(({ before }) => !before).map(({ after }) => after);
  if (added[0]) await assertRoomFor(db, added[0].row.owner_id, added.length);

  const stored = ({ row }: Finding): FindingRow => ({ ...row, search_text: searchTextOf(row), updated_at: now });
  await insertMany(db, 'findings', added.map(stored));
  for (const { after } of changed.filter(({ before }) => before)) {
    await db('findings').where({ id: after.row.id }).update(stored(after));
  }
  const ids = changed.map(({ after }) => after.row.id);
  await db('finding_assets')
    .where(longList(db, 'finding_id', ids))
    .delete();
  await insertMany(
    db,
    'finding_assets',
    changed.flatMap(({ after }) => after.assets),
  );
  await recordEvents(
    change,
    changed.flatMap((revision) => typesOf(revision).map((type) => eventOf(type, revision.after))),
  );
}

export async function assertRoomFor(db: Queryable, ownerId: string, more: number): Promise<void> {
  const total = await countRows(db('findings').where({ owner_id: ownerId }));
  if (total + more <= MAX_FINDINGS) return;
  const limit = MAX_FINDINGS.toLocaleString('en-US');
  throw new Problem('limit-reached', `An account holds up to ${limit} findings. Export and delete some first.`);
}

function searchTextOf({ title, url, platforms }: FindingRow): string {
  return fold([title, url, readable(url ?? ''), ...fromJson(platforms)].join('\n'));
}

function readable(url: string): string {
  try {
    return decodeURIComponent(url).replace(/\p{Cc}/gu, ' ');
  } catch {
    return '';
  }
}

/** Being seen again is no event, or every recheck of a watch would be one. */
function typesOf({ before, after }: Revision): FindingEventType[] {
  if (!before) return ['finding.created'];
  const { status, override, last_seen_at } = before.row;
  const types: FindingEventType[] = [];
  if (isChanged({ before, after: { ...after, row: { ...after.row, status, override, last_seen_at } } })) {
    types.push('finding.updated');
  }
  if (after.row.status !== status) types.push(status === 'Open' ? 'finding.dismissed' : 'finding.reopened');
  if (after.row.override !== override) types.push('finding.overridden');
  return types;
}

export function eventOf(type: FindingEventType, { row, assets }: Finding): NewEvent<FindingEventType> {
  const { id, owner_id, title, url, source, status, override } = row;
  const data = {
    title,
    url: url ?? undefined,
    source,
    status,
    assetIds: assets.map(({ asset_id }) => asset_id),
    override: override ? fromJson(override).isAuthorized : undefined,
  };
  return { type, subjectId: id, audience: [owner_id], data };
}
