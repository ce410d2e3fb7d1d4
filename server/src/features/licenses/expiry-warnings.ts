import { DAY, HOUR, iso } from '../../platform/clock';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Job } from '../../platform/jobs/job';
import { transact } from '../../platform/transaction';
import { loadDeal } from './load';
import { noteOnLicense } from './save';

const NOTICES_MS = [30 * DAY, 7 * DAY];

function isWarningDue(license: LicenseRow, now: number): boolean {
  const { ended_at, expires_at, warned_at, term_starts_at, review_state } = license;
  const waitsForLicensor = term_starts_at === null && review_state === 'Submitted';
  if (ended_at !== null || expires_at <= now || waitsForLicensor || license.renews_until !== null) return false;
  return NOTICES_MS.some((notice) => now >= expires_at - notice && (warned_at ?? 0) < expires_at - notice);
}

/** Tells both parties 30 and 7 days ahead, and again if the date has moved. Not while it is set to renew. */
export const warnOfExpiry: Job<'licenses.warn'> = {
  everyMs: HOUR,
  async run(services) {
    const now = services.clock.now();
    const ending = await services
      .db('licenses')
      .whereIn('status', ['Tentative', 'Active'])
      .whereBetween('expires_at', [now, now + Math.max(...NOTICES_MS)]);
    for (const { id } of ending.filter((license) => isWarningDue(license, now))) {
      await transact(services, async (change) => {
        const license = await change.db('licenses').where({ id }).forUpdate().first();
        if (!license || !isWarningDue(license, change.now)) return;
        await change.db('licenses').where({ id }).update({ warned_at: change.now });
        const event = { type: 'license.expiring', expiresAt: iso(license.expires_at) } as const;
        await noteOnLicense(change, await loadDeal(change.db, license), event);
      });
    }
  },
};
