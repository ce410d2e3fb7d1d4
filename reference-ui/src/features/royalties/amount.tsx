import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { formatMoney } from '../../lib/money';

/** A sum of money in a table. It never wraps, and nothing at all steps back. */
export function Amount({ value, currency }: { value: number; currency: string }): ReactElement {
  return (
    <span className={clsx('whitespace-nowrap tabular-nums', value === 0 && 'text-muted')}>
      {formatMoney(value, currency)}
    </span>
  );
}

/** One line for each currency that has an amount, since they are never added together. */
export function amountLines<Row extends { currency: string }>(rows: Row[], valueOf: (row: Row) => number): ReactNode {
  const lines = rows
    .filter((row) => valueOf(row) !== 0)
    .map((row) => <p key={row.currency}>{formatMoney(valueOf(row), row.currency)}</p>);
  return lines.length > 0 ? lines : <span className="text-muted">None</span>;
}
