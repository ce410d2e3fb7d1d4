// Days and months in UTC, as epoch milliseconds. Pure.
import { addMonths, DAY } from '../../platform/clock';

/** From `from` to before `to`. */
export interface Span {
  from: number;
  to: number;
}

export const dayOf = (time: number): number => Math.floor(time / DAY) * DAY;

export const monthOf = (time: number): number => new Date(dayOf(time)).setUTCDate(1);

const dayAfter = (time: number): number => dayOf(time) + DAY;

const monthAfter = (time: number): number => addMonths(monthOf(time), 1);

/** The whole days of a span, and the rest, of which each part lies within one day. */
export const splitIntoDays = (span: Span): Split => split(span, dayOf, dayAfter);

/** The whole months of a span, and the rest. */
export const splitIntoMonths = (span: Span): Split => split(span, monthOf, monthAfter);

interface Split {
  /** One span, or none. */
  whole: Span[];
  ends: Span[];
}

function split({ from, to }: Span, startOf: (time: number) => number, after: (time: number) => number): Split {
  const first = Math.min(after(from - 1), to);
  const last = Math.max(startOf(to), first);
  const nonEmpty = (...spans: Span[]): Span[] => spans.filter((span) => span.from < span.to);
  return {
    whole: nonEmpty({ from: first, to: last }),
    ends: nonEmpty({ from, to: first }, { from: last, to }),
  };
}
