export type DateOrder = (typeof ORDERS)[number];

/** The span that the text names: a whole day for a date, a minute for `09:30`. */
export interface Moment {
  start: number;
  lengthMs: number;
  order?: DateOrder;
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const TIME =
  /(?:T|,? )(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?([AP]M)? ?(?:Z|UTC|GMT)?(?: ?([+-])(\d\d):?(\d\d)?)?$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const ORDERS = ['dmy', 'mdy', 'ymd'] as const;

/**
 * Each moment that the text can mean: none if it is no date, and several if its order is in doubt. A time without a
 * zone is UTC. Nothing here asks `Date` to parse, since that would use the server's zone.
 */
export function readMoments(written: string, order?: DateOrder): Moment[] {
  if (written.length > 60) return [];
  const text = written.normalize('NFKC').replace(/\s+/g, ' ').replace(WEEKDAY, '');
  const time = TIME.exec(text);
  const span = time ? readTime(time) : { start: 0, lengthMs: DAY };
  if (!span) return [];
  return readDays(text.slice(0, time?.index), order).map((day) => ({ ...day, ...span, start: day.start + span.start }));
}

function readTime([, hours, minutes, seconds, fraction, half, sign, zoneHours, zoneMinutes]: string[]):
  Moment | undefined {
  const [hour, minute, second] = [Number(hours), Number(minutes), Number(seconds ?? 0)];
  if (hour > (half ? 12 : 23) || minute > 59 || second > 59) return undefined;
  if (Number(zoneHours) > 14 || Number(zoneMinutes) > 59) return undefined;
  const hourOfDay = half ? (hour % 12) + (half.toUpperCase() === 'PM' ? 12 : 0) : hour;
  const zone = (sign === '-' ? -1 : 1) * (Number(zoneHours ?? 0) * HOUR + Number(zoneMinutes ?? 0) * MINUTE);
  const milliseconds = Number((fraction ?? '').slice(0, 3).padEnd(3, '0'));
  return {
    start: hourOfDay * HOUR + minute * MINUTE + second * 1000 + milliseconds - zone,
    lengthMs: seconds === undefined ? MINUTE : 1000,
  };
}

type Day = Pick<Moment, 'start' | 'order'>;

function readDays(text: string, given?: DateOrder): Day[] {
  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d)(st|nd|rd|th)\b/i, '')
    .split(/[-/., 年月日]+/)
    .filter(Boolean);
  if (parts.length !== 3) return [];

  const days = ordersFor(text, parts, given).flatMap((order) => {
    const [year = '', month = '', day = ''] = ['y', 'm', 'd'].map((letter) => parts[order.indexOf(letter)]);
    const start = startOfDay(year, month, day);
    return start === undefined ? [] : [{ start, order }];
  });
  // 03/03/2027 is one day either way, and says nothing of the order.
  const [first, ...others] = days;
  return first && others.length > 0 && others.every(({ start }) => start === first.start)
    ? [{ start: first.start }]
    : days;
}

function ordersFor(text: string, [first = '', second = '']: string[], given?: DateOrder): readonly DateOrder[] {
  if (/^\d{4}$/.test(first)) return ['ymd'];
  if (/^\D/.test(first)) return ['mdy'];
  if (/^\D/.test(second)) return [given === 'ymd' ? 'ymd' : 'dmy'];
  if (given) return [given];
  // Wherever dates are written with points, the day comes first.
  return text.includes('.') ? ['dmy'] : ORDERS;
}

function startOfDay(year: string, month: string, day: string): number | undefined {
  if (!/^(19|20)?\d\d$/.test(year) || !/^\d\d?$/.test(day)) return undefined;
  const monthIndex = /^\d\d?$/.test(month)
    ? Number(month) - 1
    : MONTHS.findIndex((name) => month.length >= 3 && name.startsWith(month.toLowerCase()));
  const date = new Date(Date.UTC(Number(year.padStart(4, '20')), monthIndex, Number(day)));
  return date.getUTCMonth() === monthIndex && date.getUTCDate() === Number(day) ? date.getTime() : undefined;
}
