import { DATE_MASK, readDate } from '../../../lib/calendar';
import { formatDate } from '../../../lib/dates';

export const optionalDateRules = {
  validate: (typed: string): string | true =>
    typed.trim() === '' || readDate(typed) !== undefined || `Enter a date as ${DATE_MASK}`,
};

export function describePeriod({ startsOn, endsOn }: { startsOn: string; endsOn?: string }): string {
  return endsOn ? `${formatDate(startsOn)} to ${formatDate(endsOn)}` : `From ${formatDate(startsOn)}, with no end`;
}
