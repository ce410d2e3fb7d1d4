import { beforeAll, expect, test } from 'vitest';
import { refusedWith } from './support/refusals';
import { launchedDeal, nextYear } from './support/royalties';
import { useServer } from './support/server';

const server = useServer();

beforeAll(() => server.worker.stop());

/** Its term ends on 15 April at noon, and $100 by 31 March renews it for two months. */
async function dealWithThreshold() {
  const year = nextYear(server);
  const revenueThresholds = { amount: 100, targetDate: year.month('03-31'), renewalPeriodInMonths: 2 };
  const deal = await launchedDeal(server, { termOfContractInMonths: 3, exclusivity: 'Exclusive', revenueThresholds });
  return {
    ...year,
    ...deal,
    revenueThresholds,
    progress: async () => (await deal.owner.royalties.get(deal.id)).threshold,
    level: async () => (await deal.trace.listEntitlements()).results[0].level,
    history: async () => (await deal.owner.licenses.listEvents(deal.id)).results.map(({ type }) => type),
  };
}

test('progress counts USD revenue, net of refunds and voids, that is dated by the target date', async () => {
  const { sale, jumpTo, report, voidEvent, progress, amend, revenueThresholds } = await dealWithThreshold();
  jumpTo('04-05');
  await report(
    sale('02-01', 10_500),
    sale('03-01', -501),
    sale('04-01', 9000),
    sale('02-01', 9000, { currency: 'EUR' }),
  );
  expect(await progress()).toMatchObject({ status: 'Open', revenue: 9999, target: 10_000 });

  const last = sale('03-31T23:59:59.999', 1);
  await report(last);
  expect(await progress()).toMatchObject({ status: 'Reached', revenue: 10_000 });
  await voidEvent(last);
  expect(await progress()).toMatchObject({ status: 'Open' });
  await amend({ revenueThresholds: { ...revenueThresholds, amount: 99 } });
  expect(await progress()).toMatchObject({ status: 'Reached' });
});

test('an earned renewal leaves no gap before its job, runs from the old end, and happens once', async () => {
  const { owner, creator, asset, id, sale, at, month, jumpTo, passTo, report, ...deal } = await dealWithThreshold();
  await report(sale('01-15T13:00', 10_000));
  await passTo('04-14');
  expect(await deal.history()).not.toContain('license.expiring');

  jumpTo('04-15T12:00');
  await report(sale('02-01', -10_000), sale('04-15T12:00', 500));
  expect(await deal.level()).toBe('production');
  expect((await deal.trace.listGrants({ assetId: [asset.id] })).results).toMatchObject([
    { expiresAt: at('04-22T12:00') },
  ]);
  expect(await creator.licenses.get(id)).toMatchObject({ status: 'Active', expiresAt: at('06-15T12:00') });
  expect((await creator.reports.getLicenseTotals(id)).revenue).toMatchObject([{ amount: 500 }]);
  const hold = (startsOn: string) => owner.holds.create(asset.id, { name: 'Elsewhere', startsOn: month(startsOn) });
  expect(await refusedWith(hold('05-01'))).toBe('409 exclusivity-conflict');

  await passTo('04-17');
  await deal.amend({ revenue: 25 });
  expect(await creator.licenses.get(id)).toMatchObject({
    expiresAt: at('06-15T12:00'),
    terms: { termOfContractInMonths: 5 },
  });
  expect(await deal.progress()).toMatchObject({ status: 'Renewed', decidesAt: at('04-15T12:00') });
  const records = await server.services.db('ledger_records').where({ subject_id: id }).pluck('kind');
  expect(records).toContain('license.amended');
  for (const party of [owner, creator]) {
    const kinds = (await party.notifications.list()).results.map(({ kind }) => kind);
    expect(kinds.filter((kind) => /renewed|amendment-decided/.test(kind))).toEqual(['license-renewed']);
  }
  await hold('06-16');

  await report(sale('03-01', 50_000));
  jumpTo('06-15T12:00');
  expect(await deal.level()).toBe('none');
});

test('revenue that is reported after the term has ended is owed, but renews nothing', async () => {
  const { owner, id, sale, jumpTo, passTo, report, level, progress } = await dealWithThreshold();
  jumpTo('04-15T12:00');
  await report(sale('02-01', 50_000));
  expect(await level()).toBe('none');
  await passTo('05-10');
  expect(await progress()).toMatchObject({ status: 'Missed' });
  expect((await owner.royalties.get(id)).balances).toMatchObject([{ due: 10_000 }]);
});

test('a successor bills from its own start, owes its fee anew, and cannot meet a target date that has passed', async () => {
  const { owner, creator, id, sale, jumpTo, passTo, report, amend } = await dealWithThreshold();
  await amend({ fixedFee: { amount: 700, currency: 'USD' } });
  jumpTo('04-20T09:00');
  const proposal = await creator.amendments.propose(id, { kind: 'Successor', terms: { revenue: 50 } });
  await owner.amendments.accept(id, proposal.id, {});
  const { successorId = '' } = await owner.licenses.get(id);
  await report(
    sale('04-15T11:59:59.999', 1000),
    sale('04-15T12:00', 10_000),
    sale('04-20T08:59:59.999', 10_000),
    sale('04-20T09:00', 100),
  );
  await passTo('05-10');

  expect((await owner.royalties.get(id)).balances).toMatchObject([{ due: 700 + 200 }]);
  expect(await owner.royalties.get(successorId)).toMatchObject({
    balances: [{ due: 700 + 50 }],
    threshold: { status: 'Missed', revenue: 0 },
  });
});

test('a renewal is recorded before whatever ends the license while the job is away', async () => {
  const cancelled = await dealWithThreshold();
  await cancelled.report(cancelled.sale('01-15T13:00', 10_000));
  cancelled.jumpTo('04-16');
  await cancelled.creator.licenses.setStatus(cancelled.id, { status: 'Cancelled' });
  expect((await cancelled.history()).slice(-2)).toEqual(['license.amended', 'license.cancelled']);

  const expired = await dealWithThreshold();
  await expired.report(expired.sale('01-15T13:00', 10_000));
  await expired.passTo('09-01');
  expect((await expired.history()).slice(-2)).toEqual(['license.amended', 'license.expired']);
  expect((await expired.owner.licenses.get(expired.id)).endedAt).toBe(expired.at('06-15T12:00'));
});
