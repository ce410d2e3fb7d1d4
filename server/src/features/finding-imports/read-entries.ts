// From a table's rows to what each says of a copy. Pure.
import { mapInSlices } from '../../../../common/slices';
import { type DateOrder, type Moment, readMoments } from '../../../../common/spreadsheets/dates';
import { type Cell, type Row, type Table, TOO_WIDE } from '../../../../common/spreadsheets/table';
import type { Schema } from '../../platform/api';
import { DAY } from '../../platform/clock';
import { unique } from '../../platform/collections';
import { truncate } from '../../platform/text';
import { type Details, inThousandths, MAX_ASSETS, type NamedAsset } from '../monitoring/merge';
import { NOT_AN_ADDRESS, readPageAddress } from '../monitoring/place';
import type { AssetsNamed } from './asset-names';
import { partsOf, readCount, readPlatforms, readScore, readStatus } from './cells';
import type { Field, Layout } from './columns';

export type Rejected = Schema<'RejectedFindingRow'>;

export interface Entry {
  row: number;
  url: string;
  details: Details;
  assets: NamedAsset[];
}

export interface Reading {
  layout: Layout;
  assetsNamed: AssetsNamed;
  dateOrder: DateOrder | undefined;
  now: number;
}

type CellOf = (field: Field) => Cell;

class RowFault extends Error {
  constructor(
    readonly field: Field | undefined,
    readonly code: Rejected['code'],
    message: string,
  ) {
    super(message);
  }
}

function invalid(field: Field, message: string): never {
  throw new RowFault(field, 'invalid-value', message);
}

export function cellsOf({ cells }: Row, layout: Layout): CellOf {
  return (field) => cells[layout.get(field) ?? -1] ?? '';
}

export async function readEntries(table: Table, reading: Reading): Promise<{ entries: Entry[]; rejected: Rejected[] }> {
  const { layout } = reading;
  const settled = { ...reading, dateOrder: reading.dateOrder ?? provenOrder(table.rows, layout) };
  const outcomes = await mapInSlices(table.rows, (row): Entry | Rejected => {
    try {
      return readEntry(row, settled);
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      const { field, code, message } = error;
      const index = (field && layout.get(field)) ?? -1;
      const value = truncate(String(row.cells[index] ?? ''), 100) || undefined;
      return { row: row.number, column: table.headings[index], value, code, message };
    }
  });
  return {
    entries: outcomes.filter((outcome) => 'url' in outcome),
    rejected: outcomes.filter((outcome) => 'code' in outcome),
  };
}

/** One date such as 25/03/2027 settles how the file's others are meant. */
function provenOrder(rows: Row[], layout: Layout): DateOrder | undefined {
  const dates = rows.flatMap((row) => (['firstSeen', 'lastSeen'] as const).map(cellsOf(row, layout)).map(String));
  const [order, other] = unique(
    dates.flatMap((text) => {
      const [moment, alternative] = /^\d\d?\D\d/.test(text) ? readMoments(text) : [];
      return alternative ? [] : (moment?.order ?? []);
    }),
  );
  return other ? undefined : order;
}

function readEntry(row: Row, reading: Reading): Entry {
  if (row.isTooWide) {
    throw new RowFault(undefined, 'extra-cells', TOO_WIDE);
  }
  const cell = cellsOf(row, reading.layout);
  const given = <Value>(field: Field, read: (cell: Cell) => Value | undefined, help: string): Value | undefined =>
    cell(field) === '' ? undefined : (read(cell(field)) ?? invalid(field, help));

  const url = given('url', (typed) => readPageAddress(String(typed)), NOT_AN_ADDRESS);
  if (!url) throw new RowFault('url', 'missing-value', 'Give the address where the copy is.');
  const assets = readAssets(cell, reading);
  const details: Details = {
    title: String(cell('title')) || undefined,
    platforms: cell('platforms') === '' ? undefined : readPlatforms(cell('platforms')),
    impressions: given('impressions', readCount, 'Give a whole number up to 100 billion, such as 8,926 or 8.9K.'),
    status: given('status', readStatus, 'Give Open or Dismissed, or leave it empty.'),
    ...readTimes(cell, reading),
  };
  return { row: row.number, url, details, assets };
}

function readAssets(cell: CellOf, { layout, assetsNamed }: Reading): NamedAsset[] {
  const field = cell('assetIds') === '' && layout.has('assets') ? 'assets' : 'assetIds';
  if (cell(field) === '') throw new RowFault(field, 'missing-value', 'Name the asset, by its title or its id.');
  // A title may itself hold a separator, so the cell is split no finer than it must be.
  const splits = [[String(cell(field))], ...[/[|\n]/, /[|\n;]/, /[|\n;,]/].map((marks) => partsOf(cell(field), marks))];
  const known = (names: string[]): number => names.filter((name) => assetsNamed(name).length > 0).length / names.length;
  const [names = []] = splits.map((split) => split.filter(Boolean)).sort((a, b) => known(b) - known(a));
  if (names.length === 0 || names.length > MAX_ASSETS)
    invalid(field, `A finding names from 1 to ${MAX_ASSETS} assets.`);

  const scores = partsOf(cell('scores'), /[|;\n]|, /);
  if (scores.length > 1 && scores.length !== names.length) invalid('scores', 'Give one score, or one for each asset.');
  return names.map((name, index) => {
    const [asset, namesake] = assetsNamed(name);
    const quoted = `“${truncate(name, 100)}”`;
    if (!asset) throw new RowFault(field, 'unknown-asset', `You have no asset with the title or id ${quoted}.`);
    if (namesake)
      throw new RowFault(field, 'ambiguous-asset', `Several of your assets are called ${quoted}. Give its id.`);
    const written = scores[scores.length > 1 ? index : 0];
    const score = written ? (readScore(written) ?? invalid('scores', 'Give a score such as 0.97 or 97%.')) : undefined;
    return { asset_id: asset.id, title: asset.title, score: inThousandths(score), likeness: null };
  });
}

function readTimes(cell: CellOf, { dateOrder, now }: Reading): Pick<Details, 'firstSeenAt' | 'lastSeenAt'> {
  const [first, last] = (['firstSeen', 'lastSeen'] as const).map((field): Moment | undefined => {
    if (cell(field) === '') return undefined;
    const isPast = ({ start }: Moment): boolean => start > 0 && start <= now + DAY;
    const moments = readMoments(String(cell(field)), dateOrder);
    if (moments.length === 0) invalid(field, 'Give a date such as 2027-03-01.');
    if (!moments.some(isPast)) invalid(field, 'The date must lie between 1970 and now.');
    if (moments.length > 1) throw new RowFault(field, 'ambiguous-date', 'Say in which order its day and month are.');
    return moments[0];
  });
  if (first && last && last.start + last.lengthMs <= first.start) {
    invalid('lastSeen', 'It cannot be last seen before it was first seen.');
  }
  return { firstSeenAt: first?.start, lastSeenAt: last ? Math.max(last.start, first?.start ?? 0) : undefined };
}
