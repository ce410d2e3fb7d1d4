import type { Schema } from '../../platform/api';
import { groupBy, sumOf, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { PaymentRow, StatementRow } from '../../platform/database/tables/royalties';

type Due = Pick<StatementRow, 'license_id' | 'month' | 'currency' | 'due' | 'carried_forward'>;
type Paid = Pick<PaymentRow, 'license_id' | 'currency' | 'amount'>;

/** What a license's statements made due, oldest first, and the payments that count. */
export interface Dues {
  statements: Due[];
  payments: Paid[];
}

export type Settlement = Pick<Schema<'Statement'>, 'paid' | 'outstanding' | 'paymentStatus'>;

/** Two queries, however many licenses there are. */
export async function loadDues(db: Queryable, licenseIds: string[]): Promise<(licenseId: string) => Dues> {
  const due = await db('statements')
    .whereIn('license_id', licenseIds)
    .orderBy('month')
    .select('license_id', 'month', 'currency', 'due', 'carried_forward');
  const paid = await db('payments')
    .whereIn('license_id', licenseIds)
    .whereNull('reversed_at')
    .select('license_id', 'currency', 'amount');
  const [statements, payments] = [groupBy(due, (row) => row.license_id), groupBy(paid, (row) => row.license_id)];
  return (id) => ({ statements: statements.get(id) ?? [], payments: payments.get(id) ?? [] });
}

export function balancesOf({ statements, payments }: Dues): Schema<'Balance'>[] {
  const currencies = unique([...statements, ...payments].map(({ currency }) => currency));
  return currencies.sort().map((currency) => {
    const stated = statements.filter((statement) => statement.currency === currency);
    const [due, paid] = [sumOf(stated, (statement) => statement.due), paidIn(payments, currency)];
    return { currency, due, paid, outstanding: due - paid, carriedForward: stated.at(-1)?.carried_forward ?? 0 };
  });
}

/** Payments settle the oldest statement of their currency first. */
export function settlementOf(
  dues: Dues,
  { month, currency, due }: Pick<Due, 'month' | 'currency' | 'due'>,
): Settlement {
  const paid = Math.min(due, Math.max(0, -unpaidBefore(dues, month, currency)));
  if (due === 0) return { paid, outstanding: 0, paymentStatus: 'NothingDue' };
  if (paid === due) return { paid, outstanding: 0, paymentStatus: 'Paid' };
  return { paid, outstanding: due - paid, paymentStatus: paid > 0 ? 'PartlyPaid' : 'Owed' };
}

/** Negative if the payments cover the earlier months and leave something over. */
export function unpaidBefore({ statements, payments }: Dues, month: string, currency: string): number {
  const earlier = statements.filter((statement) => statement.currency === currency && statement.month < month);
  return sumOf(earlier, ({ due }) => due) - paidIn(payments, currency);
}

function paidIn(payments: Paid[], currency: string): number {
  return sumOf(payments, (payment) => (payment.currency === currency ? payment.amount : 0));
}
