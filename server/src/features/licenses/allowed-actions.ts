import type { AccountActor } from '../../access/actor';
import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { Deal } from './deal';
import { isLive } from './lifecycle';
import { obstacleTo, type Step } from './steps';

type Action = Schema<'LicenseAction'>;

const LICENSEE_STEPS = ['acceptTerms', 'addAsset', 'uploadContract', 'cancel'] as const;
const LICENSOR_STEPS = ['approve', 'deny', 'revoke'] as const;

export function licenseActions(
  actor: AccountActor,
  deal: Deal,
  now: number,
): Pick<Schema<'License'>, 'allowedActions' | 'blockedActions'> {
  const { license } = deal;
  const steps: (Action & Step)[] = [
    ...(may(actor, 'license.request', license) ? LICENSEE_STEPS : []),
    ...(may(actor, 'license.decide', license) ? LICENSOR_STEPS : []),
  ];
  const checked = (isLive(license, now) ? steps : [])
    .filter((action) => action !== 'acceptTerms' || license.terms_accepted_at === null)
    .map((action) => ({ action, obstacle: obstacleTo(action, deal, now) }));

  const allowedActions: Action[] = checked.filter(({ obstacle }) => !obstacle).map(({ action }) => action);
  if (license.term_starts_at !== null && may(actor, 'license.viewTotals', license)) allowedActions.push('viewTotals');
  return {
    allowedActions,
    blockedActions: checked.flatMap(({ action, obstacle }) => (obstacle ? [{ action, reason: obstacle.message }] : [])),
  };
}
