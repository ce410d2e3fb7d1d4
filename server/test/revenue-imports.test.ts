import type { ImportFormat, VoidSelection } from '@licet/sdk';
import { expect, test } from 'vitest';
import { iso, isoDate } from '../src/platform/clock';
import { dealIn, product } from './support/deals';
import { fileOf } from './support/files';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';
import { workbook } from './support/workbook';

const server = useServer();

async function books(phase: 'Prototype' | 'Production' = 'Prototype') {
  const deal = await dealIn(server, phase);
  const { creator, projectId } = deal;
  const request = async (content: string | Buffer, format?: ImportFormat) => {
    const { path } = await creator.files.upload(fileOf(content, 'März.csv'));
    return { projectId, path, format };
  };
  const events = async () => (await creator.traceEvents.list({ projectId, voided: false, count: 100 })).results;
  return {
    ...deal,
    request,
    events,
    amounts: async () => (await events()).map(({ amount = 0 }) => amount).sort((a, b) => a - b),
    preview: async (...file: Parameters<typeof request>) => creator.revenueImports.preview(await request(...file)),
    send: async (...file: Parameters<typeof request>) => creator.revenueImports.create(await request(...file)),
    cancel: (selection: VoidSelection) =>
      creator.traceEvents.void({ projectId, environment: 'Launch', selection, reason: 'A mistake' }),
  };
}

const withIds = (...rows: string[]) => ['id,date,amount,currency', ...rows].join('\n');

test('the preview says what was read and stores nothing, and bad rows stop an import unless they are skipped', async () => {
  const { creator, request, amounts } = await books();
  const body = await request(
    [
      'Sales report',
      'Datum;Betrag;Währung',
      '01.03.2025;1.234,50;EUR',
      '02.03.2025;(12,00);EUR',
      '',
      '02.03.2025;1500;JPY',
      '03/04/2025;5;EUR',
      '04.03.2025;5;EURO',
      'Summe;1.222,50;EUR',
    ].join('\r\n'),
  );

  const preview = await creator.revenueImports.preview(body);
  expect(preview).toMatchObject({
    headerRow: 2,
    columns: { date: 'Datum', amount: 'Betrag', currency: 'Währung' },
    dateOrders: ['dmy'],
    decimalMarks: ['comma'],
    counts: { accepted: 3, duplicates: 0, skipped: 1, rejected: 2 },
    totals: {
      revenue: [
        { currency: 'EUR', amount: 122250 },
        { currency: 'JPY', amount: 1500 },
      ],
    },
    skipped: [{ row: 9, reason: 'total' }],
    rejected: [
      { row: 7, column: 'Datum', value: '03/04/2025', code: 'ambiguous-date' },
      { row: 8, column: 'Währung', value: 'EURO', code: 'unknown-currency' },
    ],
  });
  expect(preview.sample[0]).toMatchObject({ row: 3, occurredAt: '2025-03-01T00:00:00.000Z', amount: 123450 });
  expect((await refusal(creator.revenueImports.create(body))).message).toMatch(/2 rows are bad.*Row 7, Datum/);
  expect(await amounts()).toEqual([]);

  const made = await creator.revenueImports.create({ ...body, skipRejected: true });
  expect(made).toMatchObject({ filename: 'März.csv', counts: preview.counts, totals: preview.totals });
  const rest = { ...body, format: { dateOrder: 'dmy' as const }, skipRejected: true };
  expect((await creator.revenueImports.create(rest)).counts).toMatchObject({ accepted: 1, duplicates: 3 });
  expect(await amounts()).toEqual([-1200, 500, 1500, 123450]);
});

test('rows without ids count once however the file is saved, and twins in one file are two sales', async () => {
  const { send, preview, amounts } = await books();
  const sale = '2025-03-14T09:30:15Z,4.90,USD\n';
  const file = `date,amount,currency\n${sale}${sale}`;
  const racing = await Promise.all([send(file), send(file)]);
  expect(racing.map(({ counts }) => counts.accepted).sort()).toEqual([0, 2]);
  expect((await preview(file)).importedAt).toBeDefined();

  const byExcel = '\uFEFFDate;Amount;Currency\r\n14.03.2025 09:30;4,9;USD\r\n14.03.2025 09:30;4,9;USD\r\n';
  expect((await send(byExcel)).counts).toMatchObject({ accepted: 0, duplicates: 2 });
  const row = [new Date('2025-03-14T09:30:15Z'), 4.9, 'USD'];
  const longer = await workbook({ Sales: [['Date', 'Amount', 'Currency'], row, row, row] });
  expect((await send(longer)).counts).toMatchObject({ accepted: 1, duplicates: 2 });
  expect(await amounts()).toEqual([490, 490, 490]);
});

test("ids are shared with the API, and survive the loss of a sale's time or leading zeros", async () => {
  const { creator, projectId, preview, send } = await books();
  const trace = await product(server, creator, projectId);
  const sale = { type: 'revenue', occurredAt: '2025-03-01T09:30:00Z', amount: 500, currency: 'USD' } as const;
  await trace.report({ events: ['a', 'b', '007'].map((id) => ({ ...sale, id, platform: 'Steam' })) });

  const rows = ['a,5', 'b,6', '7,5', 'A,5', 'A,5', 'A,8'].map((row) => `${row.replace(',', ',2025-03-01,')},USD`);
  expect(await preview(withIds(...rows))).toMatchObject({
    counts: { accepted: 1, duplicates: 3 },
    rejected: [
      { row: 3, column: 'id', code: 'id-conflict' },
      { row: 7, column: 'id', code: 'id-conflict' },
    ],
  });
  await send(withIds('c,2025-03-01 09:30,5,USD'));
  expect(await trace.report({ events: [{ ...sale, id: 'c' }] })).toMatchObject({ accepted: 0, duplicates: 1 });
});

test('a corrected file counts after its import is voided, but a sale that was voided by id stays so', async () => {
  const { creator, projectId, send, cancel, amounts, events } = await books();
  const first = await send(withIds('a,2025-03-01,1,USD', 'b,2025-03-01,200,USD', ',2025-03-01,3,USD'));
  await cancel({ importId: first.id });
  const corrected = withIds('a,2025-03-01,1,USD', 'b,2025-03-01,2,USD', ',2025-03-01,3,USD');
  expect((await send(corrected)).counts.accepted).toBe(3);
  expect((await send(corrected)).counts.accepted).toBe(0);
  expect(await amounts()).toEqual([100, 200, 300]);
  expect((await events()).map(({ id }) => id)).toContain('b~2');

  await cancel({ ids: ['b~2'] });
  expect((await send(corrected)).counts).toMatchObject({ accepted: 0, skipped: 1 });
  const { results } = await creator.revenueImports.list({ projectId });
  expect(results.find(({ id }) => id === first.id)).toMatchObject({
    voided: { reason: 'A mistake' },
    allowedActions: [],
  });
  expect(results.filter(({ allowedActions }) => allowedActions.includes('void'))).toHaveLength(1);

  const exported = await (await fetch((await creator.traceEvents.getCsvLink({ projectId })).url)).text();
  expect((await send(exported)).counts).toEqual({ accepted: 0, duplicates: 2, skipped: 4, rejected: 0 });
});

test("launch day's sales bill, and the licensor sees them but not the import", async () => {
  const { owner, creator, license, asset, projectId, send } = await books('Production');
  const template = await (await fetch((await creator.revenueImports.getTemplateLink()).url)).text();
  await send(`${template}${isoDate(server.clock.now())},100,USD,,Steam,US,${asset.title}`);

  const [event] = (await owner.traceEvents.list({ licenseId: license.id, billed: true })).results;
  expect(event).toMatchObject({ amount: 10000, asset: { id: asset.id }, platform: 'Steam', territory: 'US' });
  expect(event.occurredAt <= iso(server.clock.now())).toBe(true);
  expect([event.flag, event.importId]).toEqual([undefined, undefined]);
  expect(await refusedWith(owner.revenueImports.list({ projectId }))).toBe('403 forbidden');
});

test('a file that cannot be imported is refused by its cause', async () => {
  const { send, preview } = await books();
  const unknown = 'When,Gross,Net\n2025-03-01,10,7';
  expect((await preview(unknown)).missingColumns).toEqual(['date', 'amount']);
  expect(await refusedField(send(unknown))).toBe('/format/columns/date');
  const columns = { date: 'when', amount: 'Net' };
  expect(await refusedField(send(unknown, { columns, currency: 'ABC' }))).toBe('/format/currency');
  expect((await send(unknown, { columns, currency: 'usd' })).totals.revenue).toEqual([
    { currency: 'USD', amount: 700 },
  ]);

  expect((await refusal(send(withIds()))).message).toBe('März.csv has no sale to import.');
  const huge = Array.from({ length: 9008 }, (_, n) => `${n}a,2025-03-01,10000000000,USD`);
  expect((await refusal(preview(withIds(...huge)))).message).toContain('too large to state exactly');
  expect(await refusedWith(send('%PDF-1.4'))).toBe('400 file-type');
  expect(await refusedWith(send(withIds('a\n'.repeat(50_001))))).toBe('413 too-large');
  expect((await refusal(send(' '.repeat(10_000_001)))).message).toContain('over the limit of 10 MB');
});
