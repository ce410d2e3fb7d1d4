import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readMoments } from '../../../../common/spreadsheets/dates';
import type { Cell } from '../../../../common/spreadsheets/table';
import type { Schema } from '../../platform/api';
import { findLayout, presentColumns } from './columns';
import { Fault } from './fault';
import { isSale, readSales } from './read-sales';

type Format = Schema<'ImportFormat'>;

async function read(headings: string, rows: Cell[][], format: Format = {}) {
  const layout = findLayout(headings.split(','), format.columns);
  const reading = { layout, format, assets: new Map([['red fox', 'A1']]), now: Date.UTC(2028, 0) };
  const numbered = rows.map((cells, index) => ({ number: index + 2, cells, isTooWide: false }));
  return (await readSales(numbered, reading)).rows.map(({ outcome }) =>
    outcome instanceof Fault ? outcome.code : outcome,
  );
}

/** Each row is an amount and its currency cell. */
const money = async (rows: Cell[][], format?: Format, heading = 'amount') =>
  (
    await read(
      `date,${heading},currency`,
      rows.map((cells) => ['2027-03-01', ...cells]),
      format,
    )
  ).map((outcome) => (typeof outcome === 'string' ? outcome : `${outcome.amount} ${outcome.currency}`));

describe('amounts', () => {
  test.each<[Cell, string, string]>([
    ['1.234,50', 'EUR', '123450 EUR'],
    ['$1,234.50', 'usd', '123450 USD'],
    ['1\u202f234,50\u00a0€', '', '123450 EUR'],
    ["CHF 1'234.50", '', '123450 CHF'],
    ['₹12,34,567.5', '', '123456750 INR'],
    ['£.5', '', '50 GBP'],
    ['R$ 12,5', '', '1250 BRL'],
    ['$12 CAD', '', '1200 CAD'],
    ['(12.00)', 'USD', '-1200 USD'],
    ['$ (12.00)', 'USD', '-1200 USD'],
    ['−$12', 'USD', '-1200 USD'],
    ['12,00-', 'EUR', '-1200 EUR'],
    ['-0.00', 'USD', '0 USD'],
    ['￥1,200', 'JPY', '1200 JPY'],
    ['1200.00', 'JPY', '1200 JPY'],
    ['0.125', 'KWD', '125 KWD'],
    ['1,234.567', 'KWD', '1234567 KWD'],
    [1.234, 'KWD', '1234 KWD'],
    [19.99, 'USD', '1999 USD'],
    ['1,234', 'USD', 'ambiguous-amount'],
    ['1.234', 'KWD', 'ambiguous-amount'],
    ['12.5', 'JPY', 'fractional-amount'],
    ['0.005', 'USD', 'fractional-amount'],
    ['99999999999999', 'USD', 'amount-too-large'],
    ['', 'USD', 'missing-amount'],
    ['1,23,4', 'USD', 'invalid-amount'],
    ['12 34', 'USD', 'invalid-amount'],
    ['(-12)', 'USD', 'invalid-amount'],
    ['12 (3)', 'USD', 'invalid-amount'],
    ['1.2E+5', 'USD', 'invalid-amount'],
    ['12%', 'USD', 'invalid-amount'],
    ['12K', '', 'missing-currency'],
    ['$12', '', 'missing-currency'],
    ['€12', 'USD', 'currency-mismatch'],
    ['12', 'ABC', 'unknown-currency'],
  ])('%s in "%s" is %s', async (amount, currency, expected) => {
    expect(await money([[amount, currency]])).toEqual([expected]);
  });

  test('a doubtful figure follows the given mark, or else the rows of its currency', async () => {
    const doubtful = ['1.000', 'EUR'];
    expect(await money([doubtful], { decimalMark: 'comma' })).toEqual(['100000 EUR']);
    expect(await money([doubtful], { decimalMark: 'point' })).toEqual(['100 EUR']);
    expect((await money([doubtful, ['2,50', 'EUR']]))[0]).toBe('100000 EUR');
    expect((await money([doubtful, ['2,50', 'EUR'], ['2.50', 'EUR']]))[0]).toBe('ambiguous-amount');
    expect((await money([doubtful, ['2.50', 'USD']]))[0]).toBe('ambiguous-amount');
    expect(await money([['2,50', 'EUR']], { decimalMark: 'point' })).toEqual(['invalid-amount']);
  });

  test('the given currency fills in, and overrules nothing', async () => {
    const rows = ['5', '$5', '€5', '¥5'].map((amount) => [amount, '']);
    expect(await money(rows, { currency: 'cad' })).toEqual(['500 CAD', '500 CAD', '500 EUR', 'missing-currency']);
    expect(await money([['5', '']], { currency: 'USD' }, 'Amount (EUR)')).toEqual(['500 EUR']);
  });

  test('an amount as any country prints it is read exactly, or refused as ambiguous until its mark is given', async () => {
    const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'pt-BR', 'sv-SE', 'nl-NL', 'ja-JP');
    const currency = fc.constantFrom(['USD', 2], ['EUR', 2], ['JPY', 0], ['KWD', 3]);
    const look = fc.constantFrom<Intl.NumberFormatOptions>(
      { style: 'decimal' },
      { style: 'decimal', useGrouping: false },
      { currencyDisplay: 'code' },
      { currencyDisplay: 'narrowSymbol', currencySign: 'accounting' },
    );
    const units = fc.oneof(fc.integer({ min: -999_999, max: 999_999 }), fc.integer({ min: -1e12, max: 1e12 }));
    await fc.assert(
      fc.asyncProperty(locale, currency, look, units, async (where, [code, digits], options, amount) => {
        const base = { style: 'currency', currency: code, minimumFractionDigits: digits } as const;
        const rows = [[(amount / 10 ** digits).toLocaleString(where, { ...base, ...options }), code]];
        const decimalMark = (0.5).toLocaleString(where).includes(',') ? 'comma' : 'point';
        expect(await money(rows, { decimalMark })).toEqual([`${amount} ${code}`]);
        expect([`${amount} ${code}`, 'ambiguous-amount']).toContain((await money(rows))[0]);
      }),
      { numRuns: 500 },
    );
  });
});

describe('dates', () => {
  const dated = async (text: Cell, dateOrder?: Format['dateOrder']) => {
    const [outcome] = await read('date,amount', [[text, '5']], { currency: 'USD', dateOrder });
    return typeof outcome === 'object' ? new Date(outcome.moment.start).toISOString().slice(0, 19) : outcome;
  };

  test.each<[Cell, string, Format['dateOrder']?]>([
    ['2027-03-04', '2027-03-04T00:00:00', 'dmy'],
    [20270304, '2027-03-04T00:00:00'],
    ['2027年3月4日', '2027-03-04T00:00:00'],
    ['04.03.27', '2027-03-04T00:00:00'],
    ['4-Mar-27', '2027-03-04T00:00:00'],
    ['Thursday, March 4th, 2027', '2027-03-04T00:00:00'],
    ['14/03/2027 9:30', '2027-03-14T09:30:00'],
    ['3/14/2027 12:30:05 AM', '2027-03-14T00:30:05'],
    ['03/03/2027', '2027-03-03T00:00:00'],
    ['2027-03-01T01:00:00.123456+09:00', '2027-02-28T16:00:00'],
    ['03/04/2027', 'ambiguous-date'],
    ['03/04/2027', '2027-04-03T00:00:00', 'dmy'],
    ['03/04/2027', '2027-03-04T00:00:00', 'mdy'],
    ['14/03/2027', 'invalid-date', 'mdy'],
    ['2027-02-29', 'invalid-date'],
    ['2027-03', 'invalid-date'],
    ['2027-03-01 25:00', 'invalid-date'],
    ['2027-03-01 09:00 CST', 'invalid-date'],
    ['', 'missing-date'],
    ['2072-03-01', 'date-in-future'],
  ])('%s is %s', async (text, expected, order) => {
    expect(await dated(text, order)).toBe(expected);
  });

  test('a day in any order is among its readings, and the only one once the order is given', () => {
    const day = fc.integer({ min: 11_000, max: 36_000 }).map((days) => new Date(days * 86_400_000));
    const locale = fc.constantFrom(['en-US', 'mdy'], ['en-GB', 'dmy'], ['de-DE', 'dmy'], ['ja-JP', 'ymd']);
    fc.assert(
      fc.property(day, locale, (date, [where, order]) => {
        const text = date.toLocaleDateString(where, { dateStyle: 'short', timeZone: 'UTC' });
        expect(readMoments(text).map(({ start }) => start)).toContain(date.getTime());
        expect(readMoments(text, order)).toMatchObject([{ start: date.getTime() }]);
      }),
    );
  });
});

describe('rows and columns', () => {
  test('totals and notes are no sales, and a sale is never mistaken for one', async () => {
    const rows = [
      ['Total', '10', '', ''],
      ['', '10', 'Gesamtsumme', ''],
      ['2027-03-31', '10', 'Subtotal:', ''],
      ['Prices include tax', '', '', ''],
      ['', '10', '', ''],
      ['2027-13-01', '10', '', 'Total Eclipse'],
      ['2027-03-01', '10', '', 'Total Eclipse'],
    ];
    const outcomes = ['total', 'total', 'total', 'note', 'missing-date', 'invalid-date', { amount: 1000 }];
    expect(await read('date,amount,id,product', rows, { currency: 'USD' })).toMatchObject(outcomes);
  });

  test.each<[string, Cell, string | object]>([
    ['Transaction Type', 'Refund', { amount: -500 }],
    ['Type', 'Returns', { amount: -500 }],
    ['Type', 'payment_refund', { amount: -500 }],
    ['Type', 'Chargeback Reversal', { amount: 500 }],
    ['Type', 'refund_failure', { amount: 500 }],
    ['Type', 'Non-refundable pass', { amount: 500 }],
    ['Country', 'United Kingdom', { territory: 'GB' }],
    ['Country', 'Atlantis', 'unknown-territory'],
    ['Asset', 'Red Fox', { assetId: 'A1' }],
    ['Asset', 'Blue Fox', 'asset-not-licensed'],
    ['Order ID', 1841, { id: '1841' }],
    ['Order ID', '1,23457E+15', 'invalid-id'],
    ['Store', 'x'.repeat(61), 'invalid-platform'],
  ])('%s: %s', async (heading, cell, expected) => {
    expect(await read(`date,amount,${heading}`, [['2027-03-01', '5', cell]], { currency: 'USD' })).toMatchObject([
      expected,
    ]);
  });

  test('between gross and net nothing is guessed, and a choice overrules a heading', () => {
    const headings = ['Date (UTC)', 'Gross', 'Net', 'ID', '', 'Net'];
    expect(presentColumns(findLayout(headings))).toEqual({ date: 'Date (UTC)', id: 'ID' });
    expect(findLayout(headings, { amount: 'net (column 6)', id: '' }).indexes).toEqual({ date: 0, amount: 5 });
    expect(() => findLayout(headings, { amount: 'Profit' })).toThrow('no column "Profit"');
  });

  test('no cells crash the reader or give a broken sale', async () => {
    const cell = fc.oneof(fc.string(), fc.double(), fc.string({ unit: fc.constantFrom(...'0123.,-/() $€:') }));
    const date = fc.oneof(cell, fc.constant('2027-03-01'));
    await fc.assert(
      fc.asyncProperty(fc.tuple(date, cell), async (cells) => {
        const reading = { layout: findLayout(['date', 'amount']), format: { currency: 'USD' }, assets: new Map() };
        const { rows } = await readSales([{ number: 2, cells, isTooWide: false }], { ...reading, now: Infinity });
        for (const sale of rows.map(({ outcome }) => outcome).filter(isSale)) {
          expect([sale.amount, sale.moment.start].every(Number.isSafeInteger)).toBe(true);
        }
      }),
      { numRuns: 500 },
    );
  });
});
