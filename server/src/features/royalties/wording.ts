import type { Schema } from '../../platform/api';
import { monthInWords } from './months';

export const REPORTING_IN_WORDS: Record<Schema<'ReportingStatus'>, string> = {
  Confirmed: 'Confirmed',
  Reported: 'Reported, not confirmed',
  NotReported: 'Not reported',
};

export const PAYMENT_STATUS_IN_WORDS: Record<Schema<'PaymentStatus'>, string> = {
  NothingDue: 'Nothing due',
  Owed: 'Owed',
  PartlyPaid: 'Partly paid',
  Paid: 'Paid',
};

export function lineInWords({ type, month, alreadyStated }: Schema<'StatementLine'>): string {
  if (month) return `${type} for ${monthInWords(month)}`;
  return alreadyStated === 0 ? 'Fixed fee' : 'Fixed fee, as amended';
}
