// Days and months in UTC, as epoch milliseconds. Pure.
import { addMonths, DAY } from '../../platform/clock';

/** From `from` to before `to`. */
export interface Span {
  from: number;
  to: number;
}

/** Periods that follow each other without gaps. */
export interface Periods {
  startOf(time: number): number;
  /** The start of the next one. */
  endOf(time: number): number;
}

export const dayOf = (time: number): number => Math.floor(time / DAY) * DAY;

export const monthOf = (time: number): number => new Date(dayOf(time)).setUTCDate(1);

/** Days, each in parts if it holds any of the `cuts`, which are in order. */
export const days = (cuts: number[]): Periods => cutAt(cuts, { startOf: dayOf, endOf: (time) => dayOf(time) + DAY });

export const months = (cuts: number[]): Periods =>
  cutAt(cuts, { startOf: monthOf, endOf: (time) => addMonths(monthOf(time), 1) });

function cutAt(cuts: number[], uncut: Periods): Periods {
  return {
    startOf: (time) => Math.max(uncut.startOf(time), cuts.findLast((cut) => cut <= time) ?? -Infinity),
    endOf: (time) => Math.min(uncut.endOf(time), cuts.find((cut) => cut > time) ?? Infinity),
  };
}

/** The whole periods of a span, as one span or none, and the rest, of which each part lies within one period. */
export function split({ from, to }: Span, periods: Periods): { whole: Span[]; ends: Span[] } {
  const first = Math.min(periods.endOf(from - 1), to);
  const last = Math.max(periods.startOf(to), first);
  const nonEmpty = (...spans: Span[]): Span[] => spans.filter((span) => span.from < span.to);
  return {
    whole: nonEmpty({ from: first, to: last }),
    ends: nonEmpty({ from, to: first }, { from: last, to }),
  };
}
