import type { Knex } from 'knex';
import { iso } from '../../platform/clock';
import { unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';
import type { UserRow } from '../../platform/database/tables/accounts';
import type { Section } from './sections';

const PAGE_SIZE = 1000;

type Row = Record<string, string | number | null>;

/** A page at a time, since a project can hold millions of trace events. */
export async function* readSection(db: Queryable, section: Section, user: UserRow): AsyncGenerator<object[]> {
  const { table, key = ['id'] } = section;
  const documents = section.documents?.split(' ') ?? [];
  const columns = [...section.columns.split(' '), ...documents];

  let last: Row | undefined;
  do {
    const query = db(table).orderBy(key).limit(PAGE_SIZE);
    section.rowsOf(query, user);
    if (last) query.where(after(last, key));
    const rows = await query.select<Row[]>(unique([...columns, ...key]));
    yield rows.map((row) => presentRow(row, columns, documents));
    last = rows[PAGE_SIZE - 1];
  } while (last);
}

/** MySQL uses the index for this form. For a comparison of tuples, it would read every earlier row again. */
function after(last: Row, key: string[]): (rows: Knex.QueryBuilder) => void {
  return (rows) => {
    for (const [index, column] of key.entries()) {
      const ties = Object.fromEntries(key.slice(0, index).map((tied) => [tied, last[tied]]));
      rows.orWhere((later) => void later.where(ties).where(column, '>', last[column] ?? null));
    }
  };
}

function presentRow(row: Row, columns: string[], documents: string[]): object {
  function valueOf(column: string): unknown {
    const value = row[column];
    if (documents.includes(column) && typeof value === 'string') return fromJson<unknown>(value);
    if (column.endsWith('_at')) return value ? iso(Number(value)) : null;
    return value;
  }
  const camelCase = (name: string): string => name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(columns.map((column) => [camelCase(column), valueOf(column)]));
}
