import { beforeAll, describe, expect, it } from 'vitest';
import { sumEventsOfEach } from '../src/features/trace-events/sum-events';
import { dealIn } from './support/deals';
import { csvRows } from './support/exports';
import { signUp } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { launchedDeal, nextYear, statementsOf } from './support/royalties';
import { useServer } from './support/server';

const server = useServer();

beforeAll(() => server.worker.stop());

describe('payments', () => {
  it('settle the oldest statement of their currency first, may be more or less than is due, and can be reversed', async () => {
    const { sale, jumpTo, passTo, month } = nextYear(server);
    const { owner, creator, id, report } = await launchedDeal(server);
    jumpTo('02-20');
    await report(sale('01-20', 5000), sale('02-20', 10_000));
    await passTo('03-10');
    const standing = async () =>
      (await statementsOf(creator, { id })).map(({ paymentStatus, outstanding }) => [paymentStatus, outstanding]);

    await owner.payments.record(id, { amount: 1500, currency: 'usd', paidOn: month('03-09'), reference: ' =WIRE(7) ' });
    await owner.payments.record(id, { amount: 900, currency: 'EUR' });
    expect(await standing()).toEqual([
      ['Paid', 0],
      ['PartlyPaid', 1500],
    ]);

    const mistaken = await owner.payments.record(id, { amount: 15_000, currency: 'USD' });
    expect((await creator.royalties.get(id)).balances).toEqual([
      { currency: 'EUR', due: 0, paid: 900, credited: 0, outstanding: -900, carriedForward: 0 },
      { currency: 'USD', due: 3000, paid: 16_500, credited: 0, outstanding: -13_500, carriedForward: 0 },
    ]);

    const reverse = () => owner.payments.reverse(id, mistaken.id, { reason: 'A zero too many' });
    await reverse();
    expect(await refusedWith(reverse())).toBe('409 wrong-state');
    expect(await standing()).toEqual([
      ['Paid', 0],
      ['PartlyPaid', 1500],
    ]);
    expect((await creator.payments.list(id)).results).toMatchObject([
      { id: mistaken.id, paidOn: month('03-10'), reversalReason: 'A zero too many' },
      { currency: 'EUR' },
      { currency: 'USD', paidOn: month('03-09'), reference: '=WIRE(7)' },
    ]);

    await server.settle();
    expect((await creator.notifications.list()).results.map(({ message }) => message)).toContain(
      'Owner reversed a payment of USD 150.00 for Test project. “A zero too many”',
    );
    const trail = (await creator.audit.listForLicense(id, { count: 100 })).results;
    expect(
      trail
        .filter(({ type }) => !type.startsWith('license.'))
        .map(({ action }) => action)
        .sort(),
    ).toEqual([...Array(3).fill('Payment recorded'), 'Payment reversed', ...Array(2).fill('Statement issued')]);
  });

  it('need cover only what is left after a credit, once the license has ended and its last month is stated', async () => {
    const { sale, jumpTo, passTo, month } = nextYear(server);
    const { owner, creator, id, report } = await launchedDeal(server);
    const balance = async () => (await owner.royalties.get(id)).balances[0];
    await report(sale('01-15T13:00', 60_000));
    await passTo('02-10');
    await report(sale('02-01', -46_000));
    await passTo('03-10');
    jumpTo('03-11');
    await creator.licenses.setStatus(id, { status: 'Cancelled' });
    expect(await balance()).toMatchObject({ credited: 0, outstanding: 12_000, carriedForward: -9200 });

    await creator.statements.confirm(id, { month: month('03') });
    expect(await balance()).toMatchObject({ credited: 9200, outstanding: 2800, carriedForward: 0 });
    await owner.payments.record(id, { amount: 2800, currency: 'USD' });
    const [january] = await statementsOf(owner, { id });
    expect(january).toMatchObject({ due: 12_000, paid: 2800, credited: 9200, outstanding: 0, paymentStatus: 'Paid' });
    expect(await csvRows(owner.royalties.getMonthCloseCsvLink({ month: month('01') }))).toMatchObject([
      { Due: '120', Paid: '28', 'Settled by credit': '92', Outstanding: '0' },
    ]);
    expect((await owner.royalties.getMonthClose({ month: month('04') })).rows).toEqual([]);

    await report(sale('03-01', -5000));
    expect((await owner.royalties.get(id)).drafts).toMatchObject([{ month: month('04'), total: -1000 }]);
    await passTo('05-10');
    expect(await balance()).toMatchObject({ outstanding: -1000 });
  });

  it('name the field that is wrong, and wait for contract approval', async () => {
    const { month } = nextYear(server);
    const { owner, id } = await launchedDeal(server);
    const wrong = [
      { amount: 0 },
      { amount: 1.5 },
      { currency: 'ABC' },
      { paidOn: month('01-17') },
      { paidOn: '1999-01-01' },
      { paidOn: month('02-30') },
    ];
    for (const field of wrong) {
      const payment = { amount: 100, currency: 'USD', ...field };
      expect(await refusedField(owner.payments.record(id, payment))).toBe(`/${Object.keys(field)[0]}`);
    }
    const early = await dealIn(server, 'Contract');
    expect(await refusedWith(early.owner.payments.record(early.license.id, { amount: 1, currency: 'USD' }))).toBe(
      '409 wrong-state',
    );
  });
});

describe('closing a month', () => {
  it('can sum more billing periods than one statement holds', async () => {
    const { sale, at } = nextYear(server);
    const { license, report } = await launchedDeal(server);
    await report(sale('01-15T13:00', 700));
    const [from, sold] = [Date.parse(at('01-01T01:00')), Date.parse(at('01-15T13:00'))];
    const revenue = { projectIds: [license.projectId], environment: 'Launch' as const, type: 'revenue' as const };
    const spans = Array.from({ length: 260 }, (_, n) => ({ ...revenue, from, to: sold + (n % 3) }));
    const sums = await sumEventsOfEach(server.services.db, ['month'], spans);
    expect(sums.map(([sum]) => sum?.amount)).toEqual(spans.map(({ to }) => (to > sold ? 700 : undefined)));
  });

  it('shows what is not reported, owed and paid in both roles, in queries that do not grow with the licenses', async () => {
    const { sale, jumpTo, passTo, month } = nextYear(server);
    const [studio, partner] = [await signUp(server, 'Studio'), await signUp(server, '=SUM(A1)')];
    const sold = await launchedDeal(server, {}, { owner: studio, creator: partner });
    await sold.report(sale('01-15T13:00', 10_000));
    async function queriesToClose() {
      const { db } = server.services;
      await studio.royalties.getMonthClose();
      let count = 0;
      const counter = () => count++;
      db.on('query', counter);
      await studio.royalties.getMonthClose({ month: month('01') });
      db.off('query', counter);
      return count;
    }
    const forOne = await queriesToClose();

    const silent = await launchedDeal(server, {}, { owner: studio, creator: partner });
    const bought = await launchedDeal(server, {}, { owner: partner, creator: studio });
    await bought.report(sale('01-15T13:00', 3000, { currency: 'JPY' }));
    expect(await queriesToClose()).toBe(forOne);
    jumpTo('02-03');
    expect((await studio.royalties.getMonthClose({ role: 'Licensee' })).rows).toMatchObject([
      { licenseId: bought.id, isDraft: true, due: 600, outstanding: 0, allowedActions: ['confirm'] },
    ]);

    await passTo('02-10');
    await studio.payments.record(sold.id, { amount: 450, currency: 'USD' });
    const close = await studio.royalties.getMonthClose();
    expect(close).toMatchObject({ month: month('01'), licenseCount: 3, notReportedCount: 1 });
    expect(close.totals).toMatchObject([
      { role: 'Licensee', currency: 'JPY', due: 600, paid: 0, outstanding: 600 },
      { role: 'Licensor', currency: 'USD', due: 2000, paid: 450, outstanding: 1550 },
    ]);
    const rows = await csvRows(studio.royalties.getMonthCloseCsvLink());
    const rowOf = ({ id }: { id: string }) => rows.find((row) => row['License ID'] === id);
    expect(rowOf(sold)).toMatchObject({ Licensee: "'=SUM(A1)", Status: 'Partly paid', Outstanding: '15.5' });
    expect(rowOf(silent)).toMatchObject({ Reporting: 'Not reported', Status: 'Nothing due' });
    expect(rowOf(bought)).toMatchObject({ 'Your role': 'Licensee', Status: 'Owed', Due: '600' });

    await studio.licenses.setStatus(bought.id, { status: 'Cancelled' });
    await passTo('04-10');
    expect((await studio.royalties.getMonthClose({ role: 'Licensee' })).rows).toMatchObject([
      { currency: 'JPY', isDraft: false, due: 0, earlierOutstanding: 600 },
    ]);
  });
});
