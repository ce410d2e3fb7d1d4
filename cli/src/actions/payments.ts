import type { Payment } from '@licet/sdk';
import { connect } from '../connect';
import { PAGE_SIZE, take } from '../lists';
import { formatMoney, readMoney } from '../money';
import type { GlobalOptions } from '../options';
import { print, table } from '../output';
import { confirm, type ConfirmOptions } from '../prompts';

export async function list(licenseId: string, options: GlobalOptions): Promise<void> {
  const results = await take((await connect(options)).payments.list(licenseId, { count: PAGE_SIZE }));
  print(options, { results }, () => describe(results));
}

export async function record(
  licenseId: string,
  amount: string,
  currency: string,
  options: GlobalOptions & { date?: string; reference?: string },
): Promise<void> {
  const input = { ...readMoney(amount, currency), paidOn: options.date, reference: options.reference };
  const payment = await (await connect(options)).payments.record(licenseId, input);
  print(options, payment, () => describe([payment]));
}

export async function reverse(
  licenseId: string,
  paymentId: string,
  options: GlobalOptions & ConfirmOptions & { reason: string },
): Promise<void> {
  const { payments } = await connect(options);
  await confirm(options, `Reverse the payment ${paymentId}?`);
  const payment = await payments.reverse(licenseId, paymentId, { reason: options.reason });
  print(options, payment, () => describe([payment]));
}

function describe(payments: Payment[]): string {
  return table(payments, 'No payments.', {
    id: (payment) => payment.id,
    received: (payment) => payment.paidOn,
    amount: (payment) => formatMoney(payment.amount, payment.currency),
    reference: (payment) => payment.reference,
    reversed: (payment) => payment.reversalReason,
  });
}
