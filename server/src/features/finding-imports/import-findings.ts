import { forEachInSlices } from '../../../../common/slices';
import type { Row } from '../../../../common/spreadsheets/table';
import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { groupBy, unique } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { Context, Handler } from '../../platform/handler';
import { invalidField } from '../../platform/problems';
import { truncate } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { badRows, openTable } from '../files/open-table';
import { findUpload } from '../files/uploads';
import { type Finding, findingsAt, lockFindings } from '../monitoring/load';
import { enter } from '../monitoring/merge';
import { placeKey } from '../monitoring/place';
import { assertRoomFor, isChanged, type Revision, saveFindings } from '../monitoring/save';
import { assetNamesOf } from './asset-names';
import { findLayout, KNOWN_HEADINGS } from './columns';
import { cellsOf, type Entry, readEntries, type Rejected } from './read-entries';

/** An import is one transaction, for which the account's other changes to findings wait. */
const MAX_ROWS = 10_000;
const MAX_LISTED = 1000;
const SAMPLE_SIZE = 5;

interface Read extends Pick<Schema<'FindingImport'>, 'filename' | 'unreadColumns'> {
  entries: Entry[];
  rejected: Rejected[];
  /** Rows of our own export for files that were found at no address. They have nothing to add. */
  placeless: number;
}

export const previewFindingImport: Handler<'previewFindingImport'> = async (request) => {
  const { db, actor, body, clock } = request;
  const { outcome } = await plan(request, await readFile(request, body), clock.now());
  await assertRoomFor(db, actor.accountId, outcome.counts.created);
  return outcome;
};

export const importFindings: Handler<'importFindings'> = async (request) => {
  const read = await readFile(request, request.body);
  if (read.rejected.length > 0 && !request.body.skipRejected) throw badRows(read.rejected);
  if (read.entries.length + read.placeless === 0) {
    throw invalidField('/path', `${read.filename} has no finding to import.`);
  }
  return transact(request, async (change) => {
    await lockFindings(change, change.actor.accountId);
    const { revisions, outcome } = await plan(change, read, change.now);
    await saveFindings(change, revisions);
    return outcome;
  });
};

async function readFile(context: Context, { path, dateOrder }: Schema<'NewFindingImport'>): Promise<Read> {
  const { db, actor, clock } = context;
  authorize(actor, 'finding.edit', { owner_id: actor.accountId });
  const file = await findUpload(context, path, '/path');
  const table = await openTable(context, file, { knownHeadings: KNOWN_HEADINGS, maxRows: MAX_ROWS });
  const { headings } = table;
  const layout = findLayout(headings);
  const missing = layout.has('url') ? !layout.has('assets') && !layout.has('assetIds') && 'Asset' : 'URL';
  if (missing) {
    throw invalidField('/path', `The file needs a column "${missing}". It has: ${truncate(headings.join(', '), 500)}.`);
  }

  const placeless = new Set(await db('findings').where({ owner_id: actor.accountId, url: null }).pluck('id'));
  const isPlaceless = (row: Row): boolean => {
    const cell = cellsOf(row, layout);
    return cell('url') === '' && placeless.has(String(cell('id')));
  };
  const rows = table.rows.filter((row) => !isPlaceless(row));
  const reading = { layout, assetsNamed: await assetNamesOf(db, actor.accountId), dateOrder, now: clock.now() };
  const used = [...layout.values()];
  return {
    filename: file.filename,
    unreadColumns: headings.flatMap((heading, index) =>
      heading && !used.includes(index) ? truncate(heading, 100) : [],
    ),
    placeless: table.rows.length - rows.length,
    ...(await readEntries({ ...table, rows }, reading)),
  };
}

async function plan(
  { db, actor }: Context,
  { filename, unreadColumns, entries, rejected, placeless }: Read,
  now: number,
): Promise<{ revisions: Revision[]; outcome: Schema<'FindingImport'> }> {
  const owner_id = actor.accountId;
  const placed = entries.map((entry) => ({ ...entry, place_key: placeKey(owner_id, entry.url) }));
  const stored = await findingsAt(db, unique(placed.map(({ place_key }) => place_key)));
  const byPlace = groupBy(stored, ({ row }) => row.place_key);
  const earlier = new Map(stored.map((finding) => [finding.row.id, finding]));
  const touched = new Map<string, Revision>();
  const sample: Schema<'FindingImportRow'>[] = [];

  await forEachInSlices(placed, ({ row, url, place_key, details, assets }) => {
    const here = byPlace.get(place_key) ?? [];
    const after = enter(here, { owner_id, url, place_key, source: 'Import' }, details, assets, now);
    const { id } = after.row;
    const known = here.findIndex((finding) => finding.row.id === id);
    byPlace.set(place_key, known < 0 ? [...here, after] : here.with(known, after));
    touched.set(id, { before: earlier.get(id), after });
    if (sample.length < SAMPLE_SIZE) sample.push({ row, url, isNew: !earlier.has(id), ...sampleOf(after) });
  });

  const revisions = [...touched.values()];
  const created = revisions.filter(({ before }) => !before).length;
  const changed = revisions.filter(isChanged).length;
  const unchanged = revisions.length - changed + placeless;
  const counts = { created, updated: changed - created, unchanged, rejected: rejected.length };
  return { revisions, outcome: { filename, unreadColumns, counts, sample, rejected: rejected.slice(0, MAX_LISTED) } };
}

function sampleOf({ row, assets }: Finding): Omit<Schema<'FindingImportRow'>, 'row' | 'url' | 'isNew'> {
  return {
    title: row.title,
    assets: assets.map(({ title }) => title),
    platforms: fromJson(row.platforms),
    impressions: row.impressions,
    firstSeenAt: iso(row.first_seen_at),
  };
}
