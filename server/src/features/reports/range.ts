// A report's days and the periods that they fall into, in UTC. Pure.
import type { Schema } from '../../platform/api';
import { addMonths, DAY, startOfDay } from '../../platform/clock';
import { invalidParameter } from '../../platform/problems';
import { dayOf, monthOf, type Span } from '../trace-events/calendar';

type Interval = Schema<'ReportInterval'>;

export interface Range extends Span {
  interval: Interval;
  periods: Span[];
}

interface AskedRange {
  occurredFrom?: string;
  occurredTo?: string;
  interval?: Interval;
}

const MAX_PERIODS = 400;
const DEFAULT_MONTHS = 6;

const mondayOf = (time: number): number => dayOf(time) - ((new Date(time).getUTCDay() + 6) % 7) * DAY;

const END_OF: Record<Interval, (time: number) => number> = {
  day: (time) => dayOf(time) + DAY,
  week: (time) => mondayOf(time) + 7 * DAY,
  month: (time) => addMonths(monthOf(time), 1),
};

export function readRange({ occurredFrom, occurredTo, interval: asked }: AskedRange, now: number): Range {
  const lastDay = occurredTo === undefined ? dayOf(now) : startOfDay(occurredTo);
  const from = occurredFrom === undefined ? addMonths(monthOf(lastDay), 1 - DEFAULT_MONTHS) : startOfDay(occurredFrom);
  if (from < 0) throw invalidParameter('occurredFrom', 'A report starts in 1970 or later.');
  if (from > lastDay) throw invalidParameter('occurredFrom', 'The first day of the report is after its last.');
  const to = lastDay + DAY;
  const interval = asked ?? fittingInterval((to - from) / DAY);

  const periods: Span[] = [];
  for (let start = from; start < to; start = END_OF[interval](start)) {
    if (periods.push({ from: start, to: Math.min(END_OF[interval](start), to) }) > MAX_PERIODS) {
      const remedy = interval === 'month' ? 'a shorter range' : 'a shorter range or a longer interval';
      throw invalidParameter('interval', `A report holds up to ${MAX_PERIODS} ${interval}s. Choose ${remedy}.`);
    }
  }
  return { from, to, interval, periods };
}

/** Where the period that holds this time ends. */
export function periodEnd({ interval, to }: Range, time: number): number {
  return Math.min(END_OF[interval](time), to);
}

/** The running month is whole as far as it has come. */
export function hasWholeMonths({ from, to }: Span, now: number): boolean {
  return from === monthOf(from) && (to === monthOf(to) || to > now);
}

function fittingInterval(days: number): Interval {
  if (days <= 62) return 'day';
  return days <= 190 ? 'week' : 'month';
}
