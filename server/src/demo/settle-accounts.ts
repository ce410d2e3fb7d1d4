import { issueStatements } from '../features/royalties/issue';
import { endOfMonth, monthOf, monthsBetween } from '../features/royalties/months';
import { handlers } from '../handlers';
import { DAY, HOUR, iso, isoDate } from '../platform/clock';
import { present } from '../platform/collections';
import type { LicenseRow } from '../platform/database/tables/licenses';
import type { Licensor } from './catalog/story';
import { actAs } from './open-accounts';
import { requestBy, type Stage } from './requests';
import type { Moment } from './timeline';

/** Longer ago than any contract in the stories. */
const HISTORY_DAYS = 240;

/** The monthly round of confirming, issuing and paying, with a threshold to reach and a refund that came late. */
export function settleAccounts(today: number): Moment[] {
  const rounds = monthsBetween(monthOf(today - HISTORY_DAYS * DAY), monthOf(today)).flatMap((month) => {
    const on = (day: number, play: Moment['play']): Moment => {
      const noon = endOfMonth(month) + (day - 1) * DAY + 12 * HOUR;
      return { daysAgo: (today - noon) / DAY, play };
    };
    return [
      on(9, (stage) => confirm(stage, month)),
      on(10, async (stage) => {
        await issueStatements.run(stage, {});
      }),
      on(13, (stage) => pay(stage, 'Lantern Quest', 'studio')),
      on(26, (stage) => pay(stage, 'Slow Mornings', 'studio')),
      // It has lately paid the artist only half.
      on(27, (stage) => pay(stage, 'Slow Mornings', 'artist', today - stage.clock.now() < 40 * DAY ? 0.5 : 1)),
    ];
  });
  return [
    ...rounds.filter(({ daysAgo }) => daysAgo > 0.25),
    { daysAgo: 170, play: (stage) => agreeThreshold(stage, isoDate(today + 120 * DAY)) },
    { daysAgo: 45, play: refundLate },
  ];
}

async function licenseOf(stage: Stage, name: string, licensor: Licensor): Promise<LicenseRow | undefined> {
  const { accountId } = (await actAs(stage, licensor)).actor;
  const project = stage.db('projects').where({ name }).select('id');
  return stage.db('licenses').where({ licensor_id: accountId }).whereIn('project_id', project).first();
}

async function confirm(stage: Stage, month: string): Promise<void> {
  const license = await licenseOf(stage, 'Lantern Quest', 'studio');
  if (!license?.term_starts_at || license.term_starts_at >= endOfMonth(month)) return;
  await handlers.confirmMonth({ ...(await actAs(stage, 'creator')), path: { id: license.id }, body: { month } });
}

async function pay(stage: Stage, name: string, licensor: Licensor, part = 1): Promise<void> {
  const license = await licenseOf(stage, name, licensor);
  if (!license) return;
  const request = { ...(await actAs(stage, licensor)), path: { id: license.id } };
  for (const { currency, outstanding } of (await handlers.getLicenseRoyalties(request)).balances) {
    const reference = `Wire ${isoDate(stage.clock.now()).replaceAll('-', '')}-${currency}`;
    const body = { currency, amount: Math.ceil(outstanding * part), reference };
    if (outstanding > 0) await handlers.recordPayment({ ...request, body });
  }
}

async function agreeThreshold(stage: Stage, targetDate: string): Promise<void> {
  const terms = { revenueThresholds: { amount: 25_000, targetDate, renewalPeriodInMonths: 12 } };
  const body = { terms, comment: 'If it does well, let us go on for another year.' };
  for (const licensor of ['studio', 'artist'] as const) {
    const { id } = present(await licenseOf(stage, 'Slow Mornings', licensor), 'license');
    await handlers.changeLicenseSchedule({ ...(await actAs(stage, 'indie')), path: { id }, body });
  }
}

/** Dated in a month that has been stated, so the next statement adjusts it. */
async function refundLate(stage: Stage): Promise<void> {
  const { project_id } = present(await licenseOf(stage, 'Lantern Quest', 'studio'), 'license');
  const key = present(await stage.db('trace_keys').where({ project_id, environment: 'Launch' }).first(), 'Launch key');
  const product = { kind: 'trace', keyId: key.id, projectId: project_id, environment: 'Launch' } as const;
  const occurredAt = iso(stage.clock.now() - 45 * DAY);
  const chargebacks = { amount: -31 * 499, currency: 'USD', platform: 'Android', territory: 'US' };
  const events = [{ id: 'chargebacks-1', type: 'revenue', occurredAt, ...chargebacks } as const];
  await handlers.reportTraceEvents({ ...requestBy(stage, product), body: { events } });
}
