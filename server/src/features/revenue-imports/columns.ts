import { headingKey } from '../../../../common/spreadsheets/headings';
import type { Schema } from '../../platform/api';
import { currencies } from '../../platform/money';
import { invalidField } from '../../platform/problems';
import { truncate } from '../../platform/text';

export type Field = keyof Schema<'ImportColumns'>;

const FIELDS = ['date', 'amount', 'currency', 'id', 'type', 'asset', 'platform', 'territory'] as const;

/** The likeliest first. */
const HEADINGS: Record<Field, string[]> = {
  date: 'date,occurred at,transaction date,sale date,order date,purchase date,timestamp,day,datum,fecha'.split(','),
  amount: 'amount,revenue,gross,net,gross revenue,net revenue,proceeds,total,betrag,umsatz,montant,importe'.split(','),
  currency: 'currency,currency code,währung,devise,moneda'.split(','),
  id: 'id,event id,transaction id,order id,order number'.split(','),
  type: 'type,transaction type'.split(','),
  asset: 'asset id,asset'.split(','),
  platform: 'platform,store,plattform'.split(','),
  territory: 'territory,country code,country,land,pays,país'.split(','),
};

export const KNOWN_HEADINGS = Object.values(HEADINGS).flat();

export interface Layout {
  /** Each differs from the others, so that it can name its column. */
  headings: string[];
  indexes: Partial<Record<Field, number>>;
  /** From a heading such as "Amount (EUR)". */
  currencySign?: string;
  /** In our own export, the column that marks a voided event. Else -1. */
  voidedIndex: number;
}

/** A heading may end in its unit: "Amount (EUR)", "Revenue €", "Date (UTC)". */
function splitUnit(heading: string): { key: string; sign?: string } {
  const [, name, unit = ''] = /^(.+?)(?: in)?[\s_([]+([a-z]{3}|[A-Z]{0,2}\p{Sc})[)\]]?$/iu.exec(heading) ?? [];
  const isSign = currencies.has(unit.toUpperCase()) || /\p{Sc}/u.test(unit);
  if (name === undefined || !(isSign || unit.toUpperCase() === 'UTC')) return { key: headingKey(heading) };
  return { key: headingKey(name), sign: isSign ? unit : undefined };
}

export function findLayout(written: string[], chosen: Schema<'ImportColumns'> = {}): Layout {
  const short = written.map((heading) => truncate(heading.replace(/\s+/g, ' '), 150));
  const headings = short.map((heading, index) =>
    heading !== '' && short.indexOf(heading) === short.lastIndexOf(heading)
      ? heading
      : `${heading} (column ${index + 1})`.trim(),
  );
  const parts = short.map(splitUnit);
  const keys = parts.map(({ key }) => key);

  const indexes: Layout['indexes'] = {};
  for (const field of FIELDS) {
    const heading = chosen[field];
    if (heading) indexes[field] = indexOfChosen(headings, field, heading);
  }
  const taken = Object.values(indexes);
  const free = keys.map((key, index) => (taken.includes(index) ? '' : key));
  for (const field of FIELDS) {
    if (chosen[field] === undefined) indexes[field] = recognise(field, free);
  }
  return { headings, indexes, currencySign: parts[indexes.amount ?? -1]?.sign, voidedIndex: keys.indexOf('voidedat') };
}

function indexOfChosen(headings: string[], field: Field, heading: string): number {
  const index = headings.includes(heading)
    ? headings.indexOf(heading)
    : headings.findIndex((other) => headingKey(other) === headingKey(heading));
  if (index >= 0) return index;
  const message = `The file has no column "${heading}". It has: ${truncate(headings.join(', '), 500)}.`;
  throw invalidField(`/format/columns/${field}`, message);
}

function recognise(field: Field, keys: string[]): number | undefined {
  const wanted = HEADINGS[field].map(headingKey);
  const found = wanted.flatMap((name) => keys.flatMap((key, index) => (key === name ? [index] : [])));
  if (field !== 'amount') return found[0];
  // Gross or net is the license's choice, so between several sums nothing is guessed.
  const plain = found.filter((index) => keys[index] === 'amount');
  return [plain, found].find((candidates) => candidates.length === 1)?.[0];
}

export function presentColumns({ headings, indexes }: Layout): Schema<'ImportColumns'> {
  return Object.fromEntries(FIELDS.map((field) => [field, headings[indexes[field] ?? -1]]));
}
