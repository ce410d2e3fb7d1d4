import type { Cell } from './table';

export type DecimalMark = 'point' | 'comma';

/** An amount as it was written, before it is known which mark is the decimal one. */
export interface WrittenAmount {
  isNegative: boolean;
  /** The currency sign or code beside the figure, if any. */
  sign: string;
  /** The figure under each mark that can read it, as a plain decimal. */
  readings: Partial<Record<DecimalMark, string>>;
}

const SIGN = String.raw`(?:[A-Z]{0,3}\p{Sc}|\p{L}{1,4}\.?)`;
const AMOUNT = new RegExp(String.raw`^(-?)(${SIGN}?)(-?)([\d.,' ]*\d)(-?)(${SIGN}?)(-?)$`, 'u');

/** Thousands in threes, or in the Indian way. */
const figure = (group: string, mark: string): RegExp =>
  new RegExp(String.raw`^(\d*|[1-9]\d{0,2}([${group}' ])(?:(?:\d{3}\2)*|(?:\d{2}\2)+)\d{3})(?:[${mark}](\d+))?$`);
const FIGURES = { point: figure(',', '.'), comma: figure('.', ',') };

export function readWrittenAmount(cell: Cell): WrittenAmount | undefined {
  if (typeof cell === 'number') {
    if (!Number.isFinite(cell)) return undefined;
    // Rounded where sums of binary fractions leave their noise, far below any minor unit.
    const plain = Math.abs(cell).toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 9 });
    return { isNegative: cell < 0, sign: '', readings: { point: plain, comma: plain } };
  }
  if (cell.length > 60) return undefined;
  const text = cell
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/’/g, "'")
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<!\d) | (?!\d)/g, '')
    .replace(/^\+/, '')
    // Accountants put a negative amount in brackets, with the currency inside or outside them.
    .replace(/^([^()]*)\(([^()]+)\)([^()]*)$/, (whole, before: string, inside: string, after: string) =>
      /\d/.test(before + after) || !/\d/.test(inside) ? whole : `-${before}${inside}${after}`,
    );
  const [, minus1, before = '', minus2, digits, minus3, after = '', minus4] = AMOUNT.exec(text) ?? [];
  const minuses = [minus1, minus2, minus3, minus4].filter(Boolean).length;
  if (digits === undefined || minuses > 1 || (before && after && !/^[A-Z]{3}$/.test(after))) return undefined;

  const readings = { point: plainDecimal(digits, 'point'), comma: plainDecimal(digits, 'comma') };
  if (readings.point === undefined && readings.comma === undefined) return undefined;
  return { isNegative: minuses === 1, sign: after || before, readings };
}

function plainDecimal(digits: string, mark: DecimalMark): string | undefined {
  const [, whole, , fraction] = FIGURES[mark].exec(digits) ?? [];
  if (whole === undefined) return undefined;
  return (whole.replace(/\D/g, '') || '0') + (fraction ? `.${fraction}` : '');
}

/** The mark that an amount proves, by being readable with no other. */
export function provenMark({ readings }: WrittenAmount): DecimalMark | undefined {
  if (readings.point === undefined) return 'comma';
  return readings.comma === undefined ? 'point' : undefined;
}

/** Undefined if the decimal is finer than the minor unit. Done on text, so no float rounds it. */
export function toMinorUnits(decimal: string, digits: number): number | undefined {
  const [whole = '', fraction = ''] = decimal.split('.');
  if (/[^0]/.test(fraction.slice(digits))) return undefined;
  return Number(whole + fraction.slice(0, digits).padEnd(digits, '0'));
}
