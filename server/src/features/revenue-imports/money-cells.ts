import { code } from 'currency-codes';
import {
  type DecimalMark,
  provenMark,
  readWrittenAmount,
  toMinorUnits,
  type WrittenAmount,
} from '../../../../common/spreadsheets/amounts';
import type { Cell } from '../../../../common/spreadsheets/table';
import { currenciesOf } from './currency-signs';
import { Fault } from './fault';

const MAX_MINOR_UNITS = 1e12;

export interface WrittenMoney extends WrittenAmount {
  currency: string;
}

/** `named` is the row's currency cell, or else the unit in the amount's heading. */
export function readWrittenMoney(cell: Cell, named: string, fallback?: string): WrittenMoney | Fault {
  if (cell === '') return new Fault('amount', 'missing-amount', 'The amount is empty.');
  const amount = readWrittenAmount(cell);
  const signed = amount?.sign ? currenciesOf(amount.sign) : undefined;
  if (amount && signed?.length === 0 && /^[A-Z]{3}$/.test(amount.sign)) return unknownCurrency('amount', amount.sign);
  if (!amount && /\dE[+-]?\d+$/i.test(String(cell))) {
    return new Fault('amount', 'invalid-amount', 'An exponent may hide rounding. Format the column as a number.');
  }
  if (!amount || signed?.length === 0) {
    return new Fault('amount', 'invalid-amount', 'This is not an amount, such as 1234.50 or -12.');
  }

  const listed = named ? currenciesOf(named) : undefined;
  if (listed?.length === 0) return unknownCurrency('currency', named);
  const possible = listed?.filter((currency) => signed?.includes(currency) ?? true) ?? signed;
  if (possible?.length === 0) {
    return new Fault('amount', 'currency-mismatch', `The amount is in ${amount.sign}, but the row says ${named}.`);
  }
  const sign = named || amount.sign;
  const currency = fallback && (possible?.includes(fallback) ?? true) ? fallback : evidentCurrency(sign, possible);
  if (currency) return { ...amount, currency };
  const cause = sign ? `${sign} does not say which currency it is` : 'The row names no currency';
  return new Fault('currency', 'missing-currency', `${cause}. Give the currency.`);
}

function evidentCurrency(sign: string, possible: string[] = []): string | undefined {
  if (sign === '£' && possible.includes('GBP')) return 'GBP';
  // The K of "12K" is more often a thousand than a kyat.
  return possible.length === 1 && !/^[a-z]{1,2}\.?$/i.test(sign) ? possible[0] : undefined;
}

function unknownCurrency(field: 'amount' | 'currency', written: string): Fault {
  return new Fault(field, 'unknown-currency', `${written.slice(0, 20)} is not an ISO 4217 code, such as USD.`);
}

/** The decimal marks that a file's amounts prove, by currency. `*` has them all. */
export type MarkEvidence = ReadonlyMap<string, ReadonlySet<DecimalMark>>;

export function gatherEvidence(amounts: WrittenMoney[]): MarkEvidence {
  const evidence = new Map<string, Set<DecimalMark>>();
  for (const money of amounts) {
    const mark = provenMark(money);
    if (!mark) continue;
    for (const key of [money.currency, '*']) evidence.set(key, (evidence.get(key) ?? new Set<DecimalMark>()).add(mark));
  }
  return evidence;
}

/** The amount in minor units. */
export function settleAmount(money: WrittenMoney, evidence: MarkEvidence, given?: DecimalMark): number | Fault {
  const { readings, currency } = money;
  const digits = code(currency)?.digits ?? 2;
  const mark = given ?? (readings.point === readings.comma ? 'point' : likelyMark(money, digits, evidence));
  if (!mark) {
    const message = `This can be ${readings.point ?? ''} or ${readings.comma ?? ''}. Give the decimal mark.`;
    return new Fault('amount', 'ambiguous-amount', message);
  }
  const decimal = readings[mark];
  if (decimal === undefined) return new Fault('amount', 'invalid-amount', `This has no decimal ${mark}.`);
  const units = toMinorUnits(decimal, digits);
  if (units === undefined) {
    const message = `${currency} has ${digits || 'no'} decimals, and this reads as ${decimal}. Round it, or sum such rows.`;
    return new Fault('amount', 'fractional-amount', message);
  }
  if (units > MAX_MINOR_UNITS) return new Fault('amount', 'amount-too-large', 'This is too large for one row.');
  return money.isNegative && units > 0 ? -units : units;
}

/** Only a figure such as 1,234 or 1.234 proves nothing itself, and follows the other rows. */
function likelyMark(money: WrittenMoney, digits: number, evidence: MarkEvidence): DecimalMark | undefined {
  const only = (key: string): DecimalMark | undefined => {
    const [mark, other] = evidence.get(key) ?? [];
    return other ? undefined : mark;
  };
  const proven = provenMark(money);
  if (proven || evidence.has(money.currency)) return proven ?? only(money.currency);

  const asThousands = money.readings.point?.includes('.') ? 'comma' : 'point';
  // ¥1,234 has no decimals to mark. A point is less sure, since programs print 500 as 500.000.
  if (digits === 0 && asThousands === 'point') return 'point';
  // Rows in other currencies are weaker evidence: too weak to turn $1,000 into one dollar.
  return only('*') === asThousands || digits === 3 ? only('*') : undefined;
}
