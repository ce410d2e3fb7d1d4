import { iso } from '../../platform/clock';
import { present } from '../../platform/collections';
import { fromJson, toJson } from '../../platform/database/json';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Change } from '../../platform/transaction';
import { isRenewalDue } from './lifecycle';
import { loadDeal } from './load';
import { saveLicense } from './save';
import { scheduleOf } from './schedule';

/** Records the renewal that a locked license has earned, if its term is over. Time renewed it, so no actor is named. */
export async function withRenewal({ db, now }: Change<unknown>, license: LicenseRow): Promise<LicenseRow> {
  if (!isRenewalDue(license, now)) return license;
  const previousTerms = scheduleOf(await loadDeal(db, license));
  const { renewalPeriodInMonths } = present(previousTerms.revenueThresholds, 'threshold');
  const termOfContractInMonths = previousTerms.termOfContractInMonths + renewalPeriodInMonths;
  const renewed: LicenseRow = {
    ...license,
    negotiated: toJson({ ...fromJson(license.negotiated), termOfContractInMonths }),
    expires_at: present(license.renews_until, 'renewal'),
    renews_until: null,
    renewed_at: license.expires_at,
  };
  const terms = { ...previousTerms, termOfContractInMonths };
  const event = { type: 'license.amended', previousTerms, terms, expiresAt: iso(renewed.expires_at) } as const;
  return (await saveLicense({ db, now }, renewed, event)).license;
}
