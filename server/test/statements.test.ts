import type { Statement, StatementLine } from '@licet/sdk';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { sumOf } from '../src/platform/collections';
import { advance, product, publish, requestLicense } from './support/deals';
import { csvRows, pdfText } from './support/exports';
import { type Person, signUp } from './support/people';
import { refusal, refusedField } from './support/refusals';
import { launchedDeal, nextYear, statementsOf } from './support/royalties';
import { useServer } from './support/server';

const server = useServer();

// Jobs run only where a test lets them.
beforeAll(() => server.worker.stop());

const linesOf = ({ lines }: Pick<Statement, 'lines'>) =>
  lines.map(({ type, month, amount }) => [type, month?.slice(5), amount]);

async function eventsBehind(person: Person, statement: Statement, { month }: StatementLine) {
  const { licenseId, currency, eventsRevision } = statement;
  const lastDay = new Date(Date.UTC(Number(month?.slice(0, 4)), Number(month?.slice(5)), 0)).toISOString().slice(0, 10);
  const filters = { licenseId, currency, billed: true, voided: false, asOfRevision: eventsRevision };
  return (await person.traceEvents.list({ ...filters, occurredFrom: `${month}-01`, occurredTo: lastDay })).results;
}

describe('what is owed', () => {
  it('is $2,000 to A at 20% for two assets, and $1,500 to B at 15% for one, of $10,000', async () => {
    const { sale, passTo } = nextYear(server);
    const [a, b, creator] = [await signUp(server), await signUp(server), await signUp(server)];
    const [one, two] = [
      await publish(server, a, { terms: { revenue: 20 } }),
      await publish(server, a, { terms: { revenue: 20 } }),
    ];
    const requested = await requestLicense(creator, one);
    const withA = await advance(a, creator, await creator.licenses.addAsset(requested.id, two.id), 'Production');
    const other = await requestLicense(creator, await publish(server, b, { terms: { revenue: 15 } }), withA.projectId);
    const withB = await advance(b, creator, other, 'Production');
    const events = [sale('01-15T13:00', 600_000, { assetId: one.id }), sale('01-15T14:00', 400_000)];
    await (await product(server, creator, withA.projectId)).report({ events });
    await (await product(server, creator, withA.projectId, 'Build')).report({ events });

    await passTo('02-10');
    expect(await statementsOf(a, withA)).toMatchObject([{ currency: 'USD', due: 200_000, reporting: 'Reported' }]);
    expect(await statementsOf(b, withB)).toMatchObject([{ currency: 'USD', due: 150_000 }]);
  });

  it('keeps currencies and UTC months apart, rounds once, and has the fee on the first statement', async () => {
    const { sale, jumpTo, passTo, month } = nextYear(server);
    const { owner, license, report } = await launchedDeal(server, {
      revenue: 10,
      fixedFee: { amount: 5000, currency: 'EUR' },
    });
    jumpTo('02-02');
    await report(
      sale('01-15T11:59:59.999', 99_999),
      ...[5, 5, 5].map((amount) => sale('01-31T23:59:59.999', amount)),
      sale('01-20', 1004, { currency: 'JPY' }),
      sale('02-01', 700),
    );
    const { drafts } = await owner.royalties.get(license.id);
    expect(drafts.map(({ currency, due, issuesOn }) => [currency, due, issuesOn])).toEqual([
      ['EUR', 5000, month('02-10')],
      ['JPY', 100, month('02-10')],
      ['USD', 2, month('02-10')],
      ['USD', 70, month('03-10')],
    ]);

    await passTo('02-09T22:00');
    expect(await statementsOf(owner, license)).toEqual([]);
    await passTo('03-10');
    expect(await statementsOf(owner, license)).toMatchObject(
      drafts.map(({ issuesOn: _on, allowedActions: _actions, ...figures }) => figures),
    );
  });

  it('follows an amendment from its acceptance on, and a share that is limited to the licensed assets', async () => {
    const { sale, jumpTo, passTo, at } = nextYear(server);
    const { owner, asset, license, report, amend } = await launchedDeal(server, { revenue: 10 });
    jumpTo('01-20T08:30');
    await amend({ revenue: 50, revenueBasis: 'Net', revenueScope: 'LicensedAssets' });
    await report(sale('01-20T08:29', 1005), sale('01-20T08:30', 101, { assetId: asset.id }), sale('01-20T09:00', 7777));

    await passTo('02-10');
    const [statement] = await statementsOf(owner, license);
    expect(statement.due).toBe(151);
    expect(statement.lines[0].periods).toMatchObject([
      { to: at('01-20T08:30'), share: 10, basis: 'Gross', scope: 'Project', revenue: 1005 },
      { from: at('01-20T08:30'), share: 50, basis: 'Net', scope: 'LicensedAssets', revenue: 101 },
    ]);
    expect(await eventsBehind(owner, statement, statement.lines[0])).toHaveLength(2);
    expect(await csvRows(owner.statements.getCsvLink(statement.id))).toMatchObject([
      { Calculation: '10% of 10.05 + 50% of 1.01', Amount: '1.51' },
    ]);
    expect((await owner.reports.getLicenseTotals(license.id)).revenue).toEqual([
      { currency: 'USD', amount: 1106, royalty: 151 },
    ]);
  });

  it('is the same in any order, repetition and lateness of events', async () => {
    const sent = fc.array(fc.nat(3), { minLength: 1, maxLength: 3 });
    const plans = fc.sample(fc.tuple(fc.array(sent, { minLength: 12, maxLength: 12 }), fc.boolean()), {
      seed: 7,
      numRuns: 4,
    });
    const { sale, jumpTo, passTo, month } = nextYear(server);
    const amounts = [333, 1, -250, 999, 7, -1400, 45, 5, 2001, -3, 15, 64];
    const events = amounts.map((amount, n) =>
      sale(n % 2 ? '01-20' : '02-02', amount, { currency: n % 3 ? 'USD' : 'EUR' }),
    );
    const deals = [];
    for (const [plan, confirms] of plans)
      deals.push({ plan, confirms, ...(await launchedDeal(server, { revenue: 17.5 })) });

    for (const [turn, closing] of ['01', '02', '03', '04'].entries()) {
      const next = `0${turn + 2}`;
      jumpTo(`${next}-03`);
      for (const { plan, confirms, creator, id, report } of deals) {
        const due = events.flatMap((event, n) => plan[n].filter((when) => when === turn).map(() => event));
        const confirming = confirms && turn < 3 && creator.statements.confirm(id, { month: month(closing) });
        await Promise.all([...due.reverse().map((event) => report(event)), confirming]);
      }
      await passTo(`${next}-10`);
    }

    for (const { owner, id } of deals) {
      const { balances } = await owner.royalties.get(id);
      // 17.5% of January's 996 and February's 378 euro cents, and of -1,330 and 1,773 US cents.
      expect(balances.map(({ currency, due, carriedForward }) => [currency, due + carriedForward])).toEqual([
        ['EUR', 174 + 66],
        ['USD', -233 + 310],
      ]);
      for (const statement of await statementsOf(owner, { id })) {
        for (const line of statement.lines)
          expect(sumOf(await eventsBehind(owner, statement, line), ({ amount = 0 }) => amount)).toBe(line.revenue);
      }
    }
  });
});

describe('an issued statement', () => {
  it('is exported with the decimals of its currency, and with names as text', async () => {
    const { sale, passTo } = nextYear(server);
    const { owner, creator, license, report } = await launchedDeal(server, { revenue: 12.5 });
    await creator.projects.update(license.projectId, { name: '=1+1 灯籠' });
    await report(...['JPY', 'KWD'].map((currency) => sale('01-15T13:00', 1_234_564, { currency })));
    await passTo('02-10');

    const [yen, dinars] = await statementsOf(owner, license);
    expect(await csvRows(owner.statements.getCsvLink(yen.id))).toMatchObject([
      { Project: "'=1+1 灯籠", Revenue: '1234564', Amount: '154321' },
    ]);
    expect(await csvRows(owner.statements.getCsvLink(dinars.id))).toMatchObject([
      { Revenue: '1234.564', Amount: '154.321' },
    ]);
    expect(await pdfText(owner.statements.getPdfLink(yen.id))).toContain('Amount due JPY 154,321');
    expect(await pdfText(owner.statements.getPdfLink(dinars.id))).toContain('Amount due KWD 154.321');
  });

  it('states each event once when the job, a confirmation, reports, voids and an amendment all race', async () => {
    const { sale, jumpTo, passTo, month } = nextYear(server);
    const { owner, creator, id, report, voidEvent, amend } = await launchedDeal(server);
    const mistakes = ['01', '02', '03'].map((of) => sale(`${of}-20`, 77_777));

    for (const [turn, mistake] of mistakes.entries()) {
      const [closing, next] = [`0${turn + 1}`, `0${turn + 2}`];
      jumpTo(`${next}-10`);
      await report(mistake);
      const late = [1, 2, 3, 4].map(() => sale(`${closing}-21`, 1001));
      await Promise.all([
        ...late.map((event) => report(event)),
        server.settle(),
        creator.statements.confirm(id, { month: month(closing) }),
        voidEvent(mistake),
        amend({ revenue: 30 + turn * 10 }),
        ...late.map((event) => report(event)),
      ]);
    }
    await passTo('05-10');

    const statements = await statementsOf(owner, { id });
    expect(statements.map((each) => each.month)).toEqual(['01', '02', '03', '04'].map(month));
    // 20%, 30% and 40% of 4,004.
    expect(sumOf(statements, ({ total }) => total)).toBe(801 + 1201 + 1602);
    for (const statement of statements) {
      for (const line of statement.lines)
        expect(sumOf(await eventsBehind(owner, statement, line), ({ amount = 0 }) => amount)).toBe(line.revenue);
    }
  });

  it('never changes: late events, refunds and voids are adjusted, and a credit is carried forward', async () => {
    const { sale, passTo } = nextYear(server);
    const { owner, license, report, voidEvent } = await launchedDeal(server);
    const [kept, mistaken] = [sale('01-15T13:00', 10_000), sale('01-15T14:00', 50_000)];
    await report(kept, mistaken);
    await passTo('02-10');
    const [january] = await statementsOf(owner, license);

    await voidEvent(mistaken);
    await report(sale('01-30', 2000), sale('02-05', 5000), sale('02-06', -1000));
    await passTo('03-10');
    await report(sale('03-01', 100_000));
    await passTo('04-10');

    const [again, february, march] = await statementsOf(owner, license);
    expect(again).toEqual(january);
    expect(linesOf(february)).toEqual([
      ['Royalty', '02', 800],
      ['Adjustment', '01', -9600],
    ]);
    expect(february.lines[1]).toMatchObject({
      total: 2400,
      alreadyStated: 12_000,
      previousRevision: january.eventsRevision,
    });
    expect(february).toMatchObject({ due: 0, carriedForward: -8800, paymentStatus: 'NothingDue' });
    expect(march).toMatchObject({ total: 20_000, broughtForward: -8800, due: 11_200, carriedForward: 0 });
    const behind = await eventsBehind(owner, january, january.lines[0]);
    expect(behind.map(({ id }) => id).sort()).toEqual([kept.id, mistaken.id].sort());

    const rows = await csvRows(owner.statements.getCsvLink(february.id));
    expect(rows.map((row) => [row.Item.split(' for ')[0], row.Amount])).toEqual([
      ['Royalty', '8'],
      ['Adjustment', '-96'],
      ['Credit carried forward', '88'],
    ]);
    const text = await pdfText(owner.statements.getPdfLink(march.id));
    for (const said of [
      'Amount due USD 112.00',
      'Credit brought forward -88.00',
      '20% of all revenue, gross',
      '1,000.00',
    ])
      expect(text).toContain(said);
  });

  it('follows the end of a license only to adjust, for revenue that is dated before the end', async () => {
    const { sale, jumpTo, passTo, month } = nextYear(server);
    const { owner, creator, license, report } = await launchedDeal(server);
    jumpTo('01-20T10:00');
    await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
    await creator.statements.confirm(license.id, { month: month('01') });
    await passTo('05-10');
    await report(sale('01-20T09:59', 1000), sale('01-20T10:00', 5000), sale('05-01', 5000));
    await passTo('08-10');

    const statements = await statementsOf(owner, license);
    expect(statements.map((each) => [each.month, linesOf(each)])).toEqual([
      [month('01'), []],
      [month('05'), [['Adjustment', '01', 200]]],
    ]);
  });

  it('comes once for each month after downtime, and says whether the month was reported', async () => {
    const { sale, at, jumpTo, month } = nextYear(server);
    const { owner, creator, asset, license, report } = await launchedDeal(server);
    jumpTo('05-20');
    await report(sale('02-01', 1000), { id: 'plays', type: 'usage', occurredAt: at('03-01'), assetId: asset.id });
    await Promise.all([server.settle(), creator.statements.confirm(license.id, { month: month('02') })]);
    await server.settle();

    const statements = await statementsOf(owner, license);
    expect(statements.map(({ reporting, due }) => [reporting, due])).toEqual([
      ['NotReported', 0],
      [expect.stringMatching(/^(Confirmed|Reported)$/), 200],
      ['Reported', 0],
      ['NotReported', 0],
    ]);
    const told = (await owner.notifications.list()).results.filter(({ kind }) => kind === 'statement-issued');
    expect(told.map(({ message }) => message)).toContain('Test project: USD 2.00 is due.');
    expect(told).toHaveLength(4);
  });
});

describe('confirming a month', () => {
  it('issues it at once, even with no revenue, and only once it is over', async () => {
    const { jumpTo, passTo, month } = nextYear(server);
    const { owner, creator, license } = await launchedDeal(server);
    const confirm = (which: string) => creator.statements.confirm(license.id, { month: month(which) });
    expect((await refusal(confirm('01'))).message).toMatch(/^January \d+ is not over yet/);
    expect(await refusedField(confirm('13'))).toBe('/month');

    jumpTo('02-01');
    const [one, other] = await Promise.all([confirm('01'), confirm('01')]);
    expect(one).toEqual(other);
    expect(one.results).toMatchObject([{ reporting: 'Confirmed', due: 0, lines: [], allowedActions: [] }]);

    await passTo('03-10');
    const [, february] = await statementsOf(creator, license);
    expect(february).toMatchObject({ reporting: 'NotReported', allowedActions: ['confirm'] });
    expect((await confirm('02')).results).toEqual([
      { ...february, confirmedAt: expect.any(String), allowedActions: [] },
    ]);
    expect((await owner.royalties.getMonthClose({ month: month('02') })).rows).toMatchObject([
      { reporting: 'Confirmed' },
    ]);

    jumpTo('04-02');
    await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
    expect((await refusal(confirm('04'))).message).toMatch(/^Confirm March \d+ first/);
    expect((await refusal(confirm('05'))).message).toMatch(/outside the term/);
  });
});
