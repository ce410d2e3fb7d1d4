import type { ActivityReport, GetRevenueReportParams, Party, ReportedEvent, TraceEvent } from '@licet/sdk';
import { beforeAll, describe, expect, test } from 'vitest';
import { Random, times } from '../src/demo/artwork/random';
import { DAY, iso, MINUTE } from '../src/platform/clock';
import { groupBy, sumOf } from '../src/platform/collections';
import { advance, product, publish, requestLicense } from './support/deals';
import { csvRows } from './support/exports';
import { foundStudio, joinStudio, type Person, signUp } from './support/people';
import { refusal, refusedWith } from './support/refusals';
import { launchedDeal, nextYear, statementsOf } from './support/royalties';
import { useServer } from './support/server';

const server = useServer();

/** Two projects and two licensors, whose licenses change in the middle of days, and events on both sides of each change. */
async function eventfulSpring() {
  const year = nextYear(server);
  const deal = await launchedDeal(server, {
    territories: [{ name: 'World', criteria: 'Excludes', values: ['CN'] }],
    platforms: [{ name: 'Gaming', criteria: 'All' }],
  });
  const { owner, creator, license } = deal;
  const other = await launchedDeal(server, { revenue: 7.5 }, deal);
  const rival = await signUp(server, 'Rival');
  const theirs = await publish(server, rival, { title: 'Rival picture' });
  const requested = await requestLicense(creator, theirs, license.projectId);
  await creator.licenses.changeSchedule(requested.id, { terms: { revenue: 33, revenueScope: 'LicensedAssets' } });
  await advance(rival, creator, requested, 'Production');
  const extra = await publish(server, owner, { title: 'Extra' });

  const changes = ['01-15T12:00', '02-03T09:30', '02-11T15:00', '03-09T10:00', '03-20T18:45'];
  year.jumpTo(changes[1]);
  const { id } = await creator.amendments.propose(license.id, { addAssetIds: [extra.id] });
  await owner.amendments.accept(license.id, id, {});
  year.jumpTo(changes[2]);
  await deal.amend({ revenue: 12.25 });
  year.jumpTo(changes[3]);
  await owner.licenses.revokeAsset(license.id, extra.id, {});
  year.jumpTo(changes[4]);
  await owner.licenses.setStatus(license.id, { status: 'Revoked', reason: 'Unpaid' });
  year.jumpTo('04-05');

  const random = new Random(6);
  const below = (limit: number) => Math.floor(random.between(0, limit));
  const oneOf = <T>(...choices: T[]) => choices[below(choices.length)];
  const eventsOf = (count: number, assetIds: string[]) =>
    times(count).map((n): TraceEvent => {
      const edge = Date.parse(year.at(oneOf(...changes, '02-01', '03-01'))) + oneOf(-1, 0, 1);
      return {
        id: `event-${n}`,
        occurredAt: iso(below(3) ? Date.parse(year.at('01-05')) + below(88 * DAY) : edge),
        assetId: oneOf(...assetIds, undefined),
        platform: oneOf('Steam', 'steam', 'Instagram', undefined),
        territory: oneOf('US', 'JP', 'CN', undefined),
        ...(below(3)
          ? { type: 'revenue', amount: oneOf(below(9999), below(9999), -below(999)), currency: oneOf('USD', 'JPY') }
          : { type: 'usage', quantity: below(50) }),
      };
    });
  const events = eventsOf(400, [deal.asset.id, extra.id, theirs.id]);
  await deal.report(...events.slice(0, 300));
  await other.report(...eventsOf(60, [other.asset.id]));
  const build = await product(server, creator, license.projectId, 'Build');
  await build.report({ events: eventsOf(30, [deal.asset.id, theirs.id]) });
  // The first are folded into rollups, and the last are not yet.
  server.advanceClock(2 * MINUTE);
  await server.settle();
  await deal.report(...events.slice(300));
  for (const event of events.slice(297, 303)) await deal.voidEvent(event);
  return { year, deal, other, owner, creator, rival, theirs };
}

async function listed(person: Person, projectIds: string[], query: GetRevenueReportParams, type: TraceEvent['type']) {
  const { interval: _interval, ...filters } = query;
  const events: ReportedEvent[] = [];
  for (const projectId of projectIds) {
    for await (const event of person.traceEvents.list({ ...filters, projectId, type, voided: false, count: 100 }))
      events.push(event);
  }
  return events;
}

function figuresOf(events: ReportedEvent[]) {
  const total = (some: ReportedEvent[]) => sumOf(some, ({ amount, quantity }) => amount ?? quantity ?? 0);
  return { events: events.length, total: total(events), flagged: total(events.filter(({ flag }) => flag)) };
}

function expectToCount(report: ActivityReport, events: ReportedEvent[]) {
  expect(report.summary).toEqual(figuresOf(events));
  for (const period of report.periods) {
    const own = events.filter(({ occurredAt }) => period.from <= occurredAt && occurredAt.slice(0, 10) <= period.to);
    expect(period).toMatchObject(figuresOf(own));
  }
  expect(sumOf(report.periods, (period) => period.events)).toBe(events.length);

  for (const [table, keyOf] of [
    ['assets', ({ asset }: ReportedEvent) => asset?.id],
    ['projects', ({ projectId }: ReportedEvent) => projectId],
    ['platforms', ({ platform }: ReportedEvent) => platform],
    ['territories', ({ territory }: ReportedEvent) => territory],
  ] as const) {
    const rows = report[table].rows.map(({ key, events, total, flagged }) => [key ?? '', { events, total, flagged }]);
    const counted = [...groupBy(events, (event) => keyOf(event) ?? '')].map(([key, own]) => [key, figuresOf(own)]);
    expect(Object.fromEntries(rows), table).toEqual(Object.fromEntries(counted));
  }

  // A flag says enough to find its events, and no others.
  for (const { projectId, assetId, from, to, platform, territory, reason, ...flag } of report.flags.rows) {
    const own = events
      .filter((event) => event.projectId === projectId && event.asset?.id === assetId && event.flag === reason)
      .filter(({ occurredAt }) => from <= occurredAt && occurredAt <= to)
      .filter((event) => (!platform || event.platform === platform) && (!territory || event.territory === territory));
    expect(figuresOf(own)).toEqual({ events: flag.events, total: flag.total, flagged: flag.total });
  }
  expect(sumOf(report.flags.rows, (flag) => flag.events)).toBe(events.filter(({ flag }) => flag).length);
}

describe('over a spring in which the licenses change', () => {
  let story: Awaited<ReturnType<typeof eventfulSpring>>;
  const days = (from: string, to: string) => ({
    occurredFrom: story.year.at(from).slice(0, 10),
    occurredTo: story.year.at(to).slice(0, 10),
  });
  beforeAll(async () => {
    story = await eventfulSpring();
  });

  test.each([
    ['creator', 'Licensee'],
    ['owner', 'Licensor'],
    ['rival', 'Licensor'],
  ] as const)(
    "every figure of the %s's reports is a plain count of the events that it can list",
    async (who, party: Party) => {
      const { deal, other, theirs, [who]: person } = story;
      const projectIds = (who === 'rival' ? [deal] : [deal, other]).map(({ license }) => license.projectId);
      const assetId = who === 'rival' ? theirs.id : deal.asset.id;
      const questions: GetRevenueReportParams[] = [
        { ...days('01-01', '04-05'), interval: 'month' },
        { ...days('02-01', '03-09'), interval: 'day' },
        { ...days('01-17', '03-25'), interval: 'week', territory: 'cn' },
        { ...days('02-11', '03-20'), interval: 'month', platform: 'Instagram', assetId },
        { ...days('01-01', '04-05'), environment: 'Build' },
      ];
      for (const query of questions) {
        expectToCount(await person.reports.getActivity(party, query), await listed(person, projectIds, query, 'usage'));
        const sales = groupBy(await listed(person, projectIds, query, 'revenue'), ({ currency }) => currency ?? '');
        expect(sales.size).toBeGreaterThan(0);
        for (const [currency, own] of sales) {
          const report = await person.reports.getRevenue(party, { ...query, currency });
          expectToCount(report, own);
          expect(report.currencies).toHaveLength(sales.size);
          expect(report.currencies).toContainEqual(expect.objectContaining({ currency, ...figuresOf(own) }));
        }
      }
    },
  );

  test('each way of being outside the license is flagged', async () => {
    const { flags } = await story.owner.reports.getRevenue('Licensor', days('01-01', '04-05'));
    expect(new Set(flags.rows.map(({ reason, platform, territory }) => platform ?? territory ?? reason))).toEqual(
      new Set(['license-not-active', 'CN', 'Instagram', 'asset-revoked', 'license-ended']),
    );
  });

  test("a licensor learns nothing of another's asset, license or project", async () => {
    const { owner, rival, theirs, other, deal } = story;
    const range = days('01-01', '04-05');
    const revenue = await owner.reports.getRevenue('Licensor', range);
    expect(revenue.assets.rows).toContainEqual(expect.objectContaining({ key: null, name: 'Rest of the project' }));
    expect(JSON.stringify([revenue, await owner.reports.getActivity('Licensor', range)])).not.toMatch(
      new RegExp(`${theirs.id}|Rival`),
    );
    expect((await rival.reports.getRevenue('Licensor', range)).assets.rows.map(({ key }) => key)).toEqual([theirs.id]);
    expect(await refusedWith(owner.reports.getRevenue('Licensor', { assetId: theirs.id }))).toBe('404 not-found');
    for (const [party, { license }] of [
      ['Licensor', other],
      ['Licensee', deal],
    ] as const)
      expect(await refusedWith(rival.reports.getRevenue(party, { projectId: license.projectId }))).toBe(
        '404 not-found',
      );
  });

  test('the share owed is what the statements say, and is left out where it would not be exact', async () => {
    const { year, deal, owner, creator } = story;
    await year.passTo('04-11');
    const statements = await statementsOf(owner, deal);
    const quarter = { ...days('01-01', '03-31'), projectId: deal.license.projectId, interval: 'month' } as const;
    for (const currency of ['USD', 'JPY']) {
      // Late events restate January and February, and a month's last line holds its whole total.
      const lines = statements.flatMap((statement) => (statement.currency === currency ? statement.lines : []));
      const stated = [...new Map(lines.map((line) => [line.month, line])).values()].sort((a, b) =>
        String(a.month).localeCompare(String(b.month)),
      );
      const report = await owner.reports.getRevenue('Licensor', { ...quarter, currency });
      expect(report.periods.map(({ owed }) => owed)).toEqual(stated.map(({ total }) => total));
      const row = {
        licenseId: deal.id,
        shares: [20, 12.25],
        billed: sumOf(stated, ({ revenue = 0 }) => revenue),
        owed: sumOf(stated, ({ total }) => total),
      };
      expect(report.licenses.rows).toMatchObject([row]);
      const { licenses, currencies } = await creator.reports.getRevenue('Licensee', { ...quarter, currency });
      expect(licenses).toMatchObject({ count: 2, rows: expect.arrayContaining([expect.objectContaining(row)]) });
      expect(currencies.find((all) => all.currency === currency)?.owed).toBe(
        sumOf(licenses.rows, ({ owed = 0 }) => owed),
      );
    }
    for (const partly of [days('01-02', '03-31'), days('01-01', '03-30'), { territory: 'US' }])
      expect(JSON.stringify(await owner.reports.getRevenue('Licensor', { ...quarter, ...partly }))).not.toContain(
        '"owed"',
      );
  });
});

test('when an asset changes hands, each licensor sees only its own time with it', async () => {
  const { at, jumpTo, sale } = nextYear(server);
  const { owner, creator, asset, license, report } = await launchedDeal(server);
  jumpTo('02-01');
  await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
  const studio = await foundStudio(server);
  await joinStudio(server, studio, 'uploader', owner);
  await owner.organizations.moveAssets(studio.accountId, { assetIds: [asset.id] });
  await studio.organizations.removeMember(studio.accountId, owner.userId);
  const moved = await creator.assets.get(asset.id);
  await advance(studio, creator, await requestLicense(creator, moved, license.projectId), 'Production');
  jumpTo('02-10');
  await report(sale('01-20', 100, { assetId: asset.id }), sale('02-05', 2000, { assetId: asset.id }));

  const query = { occurredFrom: at('01-01').slice(0, 10) };
  for (const [licensor, total] of [
    [owner, 100],
    [studio, 2000],
  ] as const) {
    const revenue = await licensor.reports.getRevenue('Licensor', query);
    expect(revenue.summary).toEqual({ events: 1, total, flagged: 0 });
    expectToCount(revenue, await listed(licensor, [license.projectId], query, 'revenue'));
  }
});

test('a range holds both of its days whole, in UTC, and a week starts on Monday', async () => {
  const { creator, report } = await launchedDeal(server);
  const times = [
    '02-27T23:59:59.999Z',
    '02-28T00:00:00Z',
    '03-04T01:00:00+02:00',
    '03-04T23:59:59.999Z',
    '03-05T00:00:00Z',
  ];
  await report(
    ...times.map((time, n) => ({ id: time, type: 'usage' as const, occurredAt: `2024-${time}`, quantity: 10 ** n })),
  );

  const range = { occurredFrom: '2024-02-28', occurredTo: '2024-03-04' };
  const periodsBy = async (interval: 'week' | 'month') =>
    (await creator.reports.getActivity('Licensee', { ...range, interval })).periods.map(({ from, to, total }) => [
      from,
      to,
      total,
    ]);
  expect(await periodsBy('week')).toEqual([
    ['2024-02-28', '2024-03-03', 110],
    ['2024-03-04', '2024-03-04', 1000],
  ]);
  expect(await periodsBy('month')).toEqual([
    ['2024-02-28', '2024-02-29', 10],
    ['2024-03-01', '2024-03-04', 1100],
  ]);
  expect(await creator.reports.getRevenue('Licensee', { occurredTo: '2024-03-04' })).toMatchObject({
    from: '2023-10-01',
    currencies: [],
    summary: { events: 0, total: 0 },
  });
});

test('a question that cannot be answered is refused with its cause', async () => {
  const person = await signUp(server);
  const questions: [GetRevenueReportParams, RegExp][] = [
    [{ occurredFrom: '2024-03-02', occurredTo: '2024-03-01' }, /first day .* after its last/],
    [{ occurredFrom: '2023-02-29' }, /occurredFrom/],
    [{ occurredTo: '0000-01-01' }, /1970/],
    [{ occurredFrom: '2020-01-01', occurredTo: '2024-01-01', interval: 'day' }, /400 days/],
    [{ occurredFrom: '2020-01-01', occurredTo: '9999-12-31' }, /400 months/],
    [{ currency: 'XYZ' }, /ISO 4217/],
    [{ territory: 'ZZ' }, /ISO 3166/],
  ];
  for (const [query, cause] of questions)
    expect(await refusal(person.reports.getRevenue('Licensee', query))).toMatchObject({
      status: 400,
      message: expect.stringMatching(cause),
    });
});

test('a CSV has every row, keeps currencies apart in major units, and keeps text from running as a formula', async () => {
  const { sale, jumpTo } = nextYear(server);
  const { owner, report } = await launchedDeal(server);
  jumpTo('01-20');
  await report(
    sale('01-16', -1205, { platform: '=1+1' }),
    sale('01-16', 800, { platform: '日本, "x"', currency: 'JPY' }),
    ...times(260).map((n) => sale('01-17', 1, { platform: `Store ${n}`, currency: 'KWD' })),
  );

  const { currency, platforms } = await owner.reports.getRevenue('Licensor');
  expect([currency, platforms.count, platforms.rows.length]).toEqual(['KWD', 260, 250]);
  const rows = await csvRows(owner.reports.getRevenueCsvLink('Licensor', { table: 'platforms' }));
  expect(rows).toHaveLength(262);
  expect(rows.slice(-3)).toEqual([
    { Platform: 'Store 99', Currency: 'KWD', Events: '1', Revenue: '0.001', Flagged: '0' },
    { Platform: '日本, "x"', Currency: 'JPY', Events: '1', Revenue: '800', Flagged: '0' },
    { Platform: "'=1+1", Currency: 'USD', Events: '1', Revenue: '-12.05', Flagged: '0' },
  ]);
  expect(
    await csvRows(owner.reports.getRevenueCsvLink('Licensor', { table: 'licenses', currency: 'usd' })),
  ).toMatchObject([{ 'Other party': 'Creator', 'Share (%)': '20', Revenue: '-12.05', 'Share owed': '-2.41' }]);
});
