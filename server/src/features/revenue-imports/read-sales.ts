// From a table's rows to sales. Pure: what is already counted is decided in match-sales.ts.
import { mapInSlices } from '../../../../common/slices';
import { type DecimalMark, readWrittenAmount } from '../../../../common/spreadsheets/amounts';
import { type Moment, readMoments } from '../../../../common/spreadsheets/dates';
import { type Cell, type Row, TOO_WIDE } from '../../../../common/spreadsheets/table';
import type { Schema } from '../../platform/api';
import { isStorable } from '../../platform/text';
import { FUTURE_TOLERANCE_MS } from '../trace-events/read-event';
import type { Field, Layout } from './columns';
import { Fault } from './fault';
import { gatherEvidence, readWrittenMoney, settleAmount, type WrittenMoney } from './money-cells';
import { readTerritoryCell } from '../../../../common/spreadsheets/territory-names';

export interface Sale {
  id?: string;
  moment: Moment;
  amount: number;
  currency: string;
  assetId?: string;
  platform?: string;
  territory?: string;
}

type SkipReason = Schema<'SkippedRow'>['reason'];

export interface ReadRow {
  row: Row;
  outcome: Sale | Fault | SkipReason;
}

export const isSale = (outcome: ReadRow['outcome']): outcome is Sale =>
  typeof outcome === 'object' && !(outcome instanceof Fault);

export interface Reading {
  layout: Layout;
  format: Schema<'ImportFormat'>;
  /** The id of each asset that was ever licensed to the project, by that id and by its title in lower case. */
  assets: ReadonlyMap<string, string>;
  now: number;
}

const TOTAL_WORDS = '(?:sub-?|grand )?totals?|sum|(?:gesamt|zwischen)?summe|gesamt|totale|totaal|合計|合计';
const MENTIONS_TOTAL = new RegExp(`(?<!\\p{L})(?:${TOTAL_WORDS})(?!\\p{L})`, 'iu');
const IS_TOTAL = new RegExp(`^(?:${TOTAL_WORDS}) ?:?$`, 'iu');
const REFUND = /(?<![a-z])(refund|return|charge[ -]?back)(s|ed)?(?![a-z])/i;
/** A "Chargeback Reversal" or a "refund_failure" brings the money back. */
const UNDONE = /revers|fail/i;

export async function readSales(
  rows: Row[],
  reading: Reading,
): Promise<{ rows: ReadRow[]; decimalMarks: DecimalMark[] }> {
  const { decimalMark } = reading.format;
  const drafts = await mapInSlices(rows, (row) => ({ row, draft: readRow(row, reading) }));
  const evidence = gatherEvidence(drafts.flatMap(({ draft }) => (isDraft(draft) ? [draft.money] : [])));
  return {
    decimalMarks: decimalMark ? [decimalMark] : [...(evidence.get('*') ?? [])],
    rows: await mapInSlices(drafts, ({ row, draft }) => {
      if (!isDraft(draft)) return { row, outcome: draft };
      const { money, details } = draft;
      if (details instanceof Fault) return { row, outcome: details };
      const amount = settleAmount(money, evidence, decimalMark);
      return { row, outcome: amount instanceof Fault ? amount : { ...details, amount, currency: money.currency } };
    }),
  };
}

/** A row with another fault keeps its amount, which may still show the file's decimal mark. */
interface Draft {
  money: WrittenMoney;
  details: Omit<Sale, 'amount' | 'currency'> | Fault;
}

const isDraft = (draft: Draft | Fault | SkipReason): draft is Draft => typeof draft === 'object' && 'money' in draft;

type CellOf = (field: Field) => Cell;

function readRow(row: Row, reading: Reading): Draft | Fault | SkipReason {
  const { layout, format } = reading;
  const cell: CellOf = (field) => row.cells[layout.indexes[field] ?? -1] ?? '';
  const moments = readMoments(String(cell('date')), format.dateOrder);
  if (row.cells[layout.voidedIndex]) return 'voided';
  const skip = skipReason(row, cell, moments.length > 0);
  if (skip) return skip;
  if (row.isTooWide) {
    return new Fault(undefined, 'extra-cells', TOO_WIDE);
  }

  const named = String(cell('currency')) || (layout.currencySign ?? '');
  const money = readWrittenMoney(cell('amount'), named, format.currency?.toUpperCase());
  if (money instanceof Fault) return money;
  // Some stores list a refund as a positive amount.
  const type = String(cell('type'));
  const isNegative = money.isNegative || (REFUND.test(type) && !UNDONE.test(type));
  return { money: { ...money, isNegative }, details: readDetails(cell, moments, reading) };
}

function skipReason({ cells }: Row, cell: CellOf, hasDate: boolean): SkipReason | undefined {
  if (String(cell('type')).toLowerCase() === 'usage' && cell('amount') === '') return 'usage';
  if (hasDate) {
    const labels = [cells[0], cell('id'), cell('type'), cell('asset'), cell('platform'), cell('territory')];
    return labels.some((label) => IS_TOTAL.test(String(label))) ? 'total' : undefined;
  }
  // A sale of "Total Eclipse" with a mistyped date is a fault, not a total.
  const labels = /^\d/.test(String(cell('date'))) ? [cell('date')] : cells;
  if (labels.some((label) => MENTIONS_TOTAL.test(String(label)))) return 'total';
  const [first, ...others] = cells.filter((each) => each !== '');
  const isText = typeof first === 'string' && !/^\d/.test(first) && !readWrittenAmount(first);
  return isText && others.length === 0 ? 'note' : undefined;
}

function readDetails(cell: CellOf, moments: Moment[], { format, assets, now }: Reading): Draft['details'] {
  const [moment, other] = moments;
  if (cell('date') === '') return new Fault('date', 'missing-date', 'The date is empty.');
  if (!moment || moment.start < 0) {
    const order = format.dateOrder ? ' in the given order' : '';
    return new Fault('date', 'invalid-date', `This is not a day${order}. Write it as 2027-03-01.`);
  }
  if (other) return new Fault('date', 'ambiguous-date', 'Day and month can be read either way. Give the date order.');
  if (moment.start > now + FUTURE_TOLERANCE_MS) {
    return new Fault('date', 'date-in-future', 'This is more than a day ahead.');
  }

  const text = (field: Field): string | undefined => String(cell(field)) || undefined;
  const [id, asset, country] = [text('id'), text('asset'), text('territory')];
  const platform = text('platform') ?? (format.platform?.trim() || undefined);
  const assetId = asset && (assets.get(asset) ?? assets.get(asset.toLowerCase()));
  const territory = country && readTerritoryCell(country);
  if (id && !fits(id, 128)) return new Fault('id', 'invalid-id', 'An id is one line of up to 128 characters.');
  if (isRounded(cell('id'))) {
    return new Fault('id', 'invalid-id', 'A spreadsheet has rounded this id. Use the file as it was exported.');
  }
  if (asset && !assetId) {
    return new Fault(
      'asset',
      'asset-not-licensed',
      'This is not the id or title of one asset licensed to the project.',
    );
  }
  if (platform && !fits(platform, 60)) {
    return new Fault('platform', 'invalid-platform', 'A platform is one line of up to 60 characters.');
  }
  if (country && !territory) return new Fault('territory', 'unknown-territory', 'This is not a country, such as US.');
  return { id, moment, assetId, platform, territory };
}

const fits = (text: string, limit: number): boolean =>
  [...text].length <= limit && isStorable(text) && !/\p{Cc}/u.test(text);

/** Excel keeps 15 digits of a long number, and saves it as 1.23457E+15. Different sales would share that id. */
const isRounded = (id: Cell): boolean => (typeof id === 'number' ? id >= 1e15 : /^\d([.,]\d+)?E\+\d+$/.test(id));
