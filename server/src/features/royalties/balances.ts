import type { Schema } from '../../platform/api';
import { groupBy, sumOf, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { PaymentRow, StatementRow } from '../../platform/database/tables/royalties';
import { isFullyStated } from './open-months';

type Due = Pick<StatementRow, 'license_id' | 'month' | 'currency' | 'due' | 'carried_forward'>;
type Paid = Pick<PaymentRow, 'license_id' | 'currency' | 'amount'>;

/** What a license's statements made due, oldest first, and the payments that count. */
export interface Dues {
  statements: Due[];
  payments: Paid[];
  isFullyStated: boolean;
}

export type Settlement = Pick<Schema<'Statement'>, 'paid' | 'credited' | 'outstanding' | 'paymentStatus'>;

/** Two queries, however many licenses there are. */
export async function loadDues(db: Queryable, licenses: LicenseRow[]): Promise<(license: LicenseRow) => Dues> {
  const licenseIds = licenses.map(({ id }) => id);
  const due = await db('statements')
    .whereIn('license_id', licenseIds)
    .orderBy('month')
    .select('license_id', 'month', 'currency', 'due', 'carried_forward');
  const paid = await db('payments')
    .whereIn('license_id', licenseIds)
    .whereNull('reversed_at')
    .select('license_id', 'currency', 'amount');
  const [statements, payments] = [groupBy(due, (row) => row.license_id), groupBy(paid, (row) => row.license_id)];
  return (license) => ({
    statements: statements.get(license.id) ?? [],
    payments: payments.get(license.id) ?? [],
    isFullyStated: isFullyStated(license),
  });
}

export function balancesOf(dues: Dues): Schema<'Balance'>[] {
  const currencies = unique([...dues.statements, ...dues.payments].map(({ currency }) => currency));
  return currencies.sort().map((currency) => {
    const due = sumOf(dues.statements, (statement) => (statement.currency === currency ? statement.due : 0));
    const [paid, credited] = [paidIn(dues, currency), creditedIn(dues, currency)];
    const carriedForward = lastCarried(dues, currency) + credited;
    return { currency, due, paid, credited, outstanding: due - paid - credited, carriedForward };
  });
}

/** Payments settle the oldest statement of their currency first, and a last credit settles what they leave. */
export function settlementOf(
  dues: Dues,
  { month, currency, due }: Pick<Due, 'month' | 'currency' | 'due'>,
): Settlement {
  const partOfDue = (amount: number): number => Math.min(due, Math.max(0, amount));
  const available = -unpaidBefore(dues, month, currency);
  const [settled, paid] = [partOfDue(available), partOfDue(available - creditedIn(dues, currency))];
  const outstanding = due - settled;
  return { paid, credited: settled - paid, outstanding, paymentStatus: statusOf(paid, outstanding) };
}

/** Negative if the earlier months are settled with something left over. */
export function unpaidBefore(dues: Dues, month: string, currency: string): number {
  const earlier = dues.statements.filter((statement) => statement.currency === currency && statement.month < month);
  return sumOf(earlier, ({ due }) => due) - paidIn(dues, currency) - creditedIn(dues, currency);
}

function statusOf(paid: number, outstanding: number): Schema<'PaymentStatus'> {
  if (outstanding === 0) return paid > 0 ? 'Paid' : 'NothingDue';
  return paid > 0 ? 'PartlyPaid' : 'Owed';
}

function paidIn({ payments }: Dues, currency: string): number {
  return sumOf(payments, (payment) => (payment.currency === currency ? payment.amount : 0));
}

/** With no month left to lower, a credit would stand for ever beside the debt that it cancels. */
function creditedIn(dues: Dues, currency: string): number {
  return dues.isFullyStated ? Math.abs(lastCarried(dues, currency)) : 0;
}

function lastCarried({ statements }: Dues, currency: string): number {
  return statements.findLast((statement) => statement.currency === currency)?.carried_forward ?? 0;
}
