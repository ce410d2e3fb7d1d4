import { authorize, may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { HOUR, iso, isoDate, optionalIso } from '../../platform/clock';
import { present } from '../../platform/collections';
import { countRows } from '../../platform/database/count';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { PaymentRow } from '../../platform/database/tables/royalties';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { readCurrency } from '../../platform/money';
import { readPage } from '../../platform/pagination';
import { found, invalidField, Problem } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { loadAccounts } from '../accounts/present';
import type { Deal } from '../licenses/deal';
import { findLicense, lockDeal } from '../licenses/load';
import { noteActor } from '../licenses/save';

/** So many of the largest payment still add up exactly. */
const MAX_PAYMENTS = 5000;

/** How far a person's own date can be from UTC. */
const TIME_ZONES_MS = 14 * HOUR;

export const recordPayment: Handler<'recordPayment'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const deal = await lockDeal(change, path.id);
    const { license } = deal;
    authorize(actor, 'license.recordPayment', license);
    if (license.term_starts_at === null)
      throw new Problem('wrong-state', 'Nothing is owed before the contract is approved.');
    const recorded = await countRows(db('payments').where({ license_id: license.id }));
    if (recorded >= MAX_PAYMENTS) throw new Problem('limit-reached', `A license holds up to ${MAX_PAYMENTS} payments.`);

    const payment: PaymentRow = {
      id: newId(),
      license_id: license.id,
      number: recorded + 1,
      amount: body.amount,
      currency: readCurrency(body.currency, '/currency'),
      paid_on: readDate(body.paidOn ?? isoDate(now), license, now),
      reference: body.reference?.trim() ?? '',
      recorded_by: actor.userId,
      recorded_at: now,
      reversed_by: null,
      reversed_at: null,
      reversal_reason: null,
    };
    await db('payments').insert(payment);
    return announce(change, 'payment.recorded', deal, payment);
  });

export const reversePayment: Handler<'reversePayment'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const deal = await lockDeal(change, path.id);
    const payment = found(await db('payments').where({ id: path.paymentId, license_id: path.id }).first(), 'payment');
    authorize(actor, 'license.recordPayment', deal.license);
    if (payment.reversed_at !== null) throw new Problem('wrong-state', 'This payment is already reversed.');

    const reason = trimmedText(body.reason, '/reason', 1);
    const reversal = { reversed_by: actor.userId, reversed_at: now, reversal_reason: reason };
    await db('payments').where({ id: payment.id }).update(reversal);
    return announce(change, 'payment.reversed', deal, { ...payment, ...reversal });
  });

export const listPayments: Handler<'listPayments'> = async (request) => {
  const { db, path, query } = request;
  const license = await findLicense(request, path.id);
  const order = { table: 'payments', column: 'number', direction: 'desc' } as const;
  const page = await readPage<PaymentRow>(db, db('payments').where({ license_id: license.id }), order, query);
  return { ...page, results: await presentPayments(request, license, page.results) };
};

function readDate(paidOn: string, license: LicenseRow, now: number): string {
  if (paidOn > isoDate(now + TIME_ZONES_MS))
    throw invalidField('/paidOn', `${paidOn} is in the future. Record a payment once it has arrived.`);
  if (paidOn < isoDate(license.created_at - TIME_ZONES_MS))
    throw invalidField('/paidOn', `${paidOn} is before the license was requested, on ${isoDate(license.created_at)}.`);
  return paidOn;
}

async function announce(
  change: Change<Context>,
  type: 'payment.recorded' | 'payment.reversed',
  { license, project }: Deal,
  payment: PaymentRow,
): Promise<Schema<'Payment'>> {
  const { id: licenseId, licensor_id: licensorId, licensee_id: licenseeId } = license;
  const { amount, currency, paid_on: paidOn, reference } = payment;
  const paid = { amount, currency, paidOn, reference, reason: payment.reversal_reason ?? undefined };
  await noteActor(change, license);
  await recordEvent(change, {
    type,
    subjectId: payment.id,
    audience: [licensorId, licenseeId],
    data: { licenseId, licensorId, licenseeId, projectName: project.name, ...paid },
  });
  return present((await presentPayments(change, license, [payment]))[0], 'payment');
}

async function presentPayments(
  { db, actor }: Context,
  license: LicenseRow,
  rows: PaymentRow[],
): Promise<Schema<'Payment'>[]> {
  const recorders = rows.map((row) => row.recorded_by);
  const account = await loadAccounts(db, recorders);
  return rows.map((row) => ({
    id: row.id,
    licenseId: row.license_id,
    amount: row.amount,
    currency: row.currency,
    paidOn: row.paid_on,
    reference: row.reference,
    recordedBy: account(row.recorded_by),
    recordedAt: iso(row.recorded_at),
    reversedAt: optionalIso(row.reversed_at),
    reversalReason: row.reversal_reason ?? undefined,
    allowedActions: row.reversed_at === null && may(actor, 'license.recordPayment', license) ? ['reverse'] : [],
  }));
}
