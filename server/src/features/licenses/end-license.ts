import { authorize } from '../../access/rules';
import { liveLicenses } from '../../access/visibility';
import { MINUTE } from '../../platform/clock';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Context, Handler } from '../../platform/handler';
import type { Job } from '../../platform/jobs/job';
import { type Change, transact } from '../../platform/transaction';
import type { Deal } from './deal';
import { afterEnd, isLive } from './lifecycle';
import { lockDeal } from './load';
import { presentLicense } from './present';
import { withRenewal } from './renewal';
import { readComment, saveLicense } from './save';
import { assertPossible } from './steps';

const ENDINGS = {
  Revoked: { action: 'license.decide', step: 'revoke', type: 'license.revoked' },
  Cancelled: { action: 'license.request', step: 'cancel', type: 'license.cancelled' },
} as const;

export const setLicenseStatus: Handler<'setLicenseStatus'> = (request) =>
  transact(request, async (change) => {
    const { path, body } = change;
    return presentLicense(change, await endLicense(change, await lockDeal(change, path.id), body.status, body.reason));
  });

/** For a locked license. */
export async function endLicense(
  change: Change<Context>,
  deal: Deal,
  status: keyof typeof ENDINGS,
  reason: string | undefined,
): Promise<Deal> {
  const { actor, now } = change;
  const { action, step, type } = ENDINGS[status];
  authorize(actor, action, deal.license);
  assertPossible(step, deal, now);

  const comment = readComment(reason);
  const ended = afterEnd(await withRenewal(change, deal.license), status, now, comment ?? null);
  return saveLicense(change, ended, { type, comment });
}

/** For a locked license whose time has passed. Time ended it, so the event names no actor. */
export async function recordExpiry({ db, now }: Change<unknown>, lapsed: LicenseRow): Promise<void> {
  const license = await withRenewal({ db, now }, lapsed);
  await saveLicense({ db, now }, afterEnd(license, 'Expired', license.expires_at, null), { type: 'license.expired' });
}

/** Writes expiries and renewals into the log. They already count: every check compares the time itself. */
export const expireLicenses: Job<'licenses.expire'> = {
  everyMs: 5 * MINUTE,
  async run(services) {
    const now = services.clock.now();
    const lapsed = await services
      .db('licenses')
      .whereIn('status', ['Tentative', 'Active'])
      .where('expires_at', '<=', now)
      .where((over) => void over.whereNot(liveLicenses(now)).orWhereNotNull('renews_until'))
      .pluck('id');
    for (const id of lapsed) {
      await transact(services, async (change) => {
        const license = await change.db('licenses').where({ id }).whereNull('ended_at').forUpdate().first();
        if (license) await (isLive(license, change.now) ? withRenewal : recordExpiry)(change, license);
      });
    }
  },
};
