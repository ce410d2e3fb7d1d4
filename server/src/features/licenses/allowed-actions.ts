import type { AccountActor } from '../../access/actor';
import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { namesWhere } from '../../platform/collections';
import { awaitingLicensee, type Deal } from './deal';
import { canBeSucceeded, isLive } from './lifecycle';
import { obstacleTo, type Step } from './steps';

type Action = Schema<'LicenseAction'>;

/** The steps that belong to this stage of the deal. Of those, one that cannot be taken yet is shown with its reason. */
function stepsAtHand(actor: AccountActor, deal: Deal, now: number): (Action & Step)[] {
  const { license } = deal;
  const isParty = may(actor, 'license.negotiate', license);
  if (!isLive(license, now)) return isParty && canBeSucceeded(license, now) ? ['proposeSuccessor'] : [];

  const [isLicensee, isLicensor] = [may(actor, 'license.request', license), may(actor, 'license.decide', license)];
  const editsProject = may(actor, 'license.editProject', license);
  const termRuns = license.term_starts_at !== null;
  const steps: [Action & Step, boolean][] = [
    ['acceptTerms', isLicensee && license.terms_accepted_at === null],
    ['addAsset', isLicensee],
    ['describe', editsProject],
    ['submitMilestone', editsProject && license.phase !== 'Production'],
    ['uploadContract', isParty && !termRuns],
    ['changeSchedule', isParty && !termRuns],
    ['acceptSchedule', isLicensee && awaitingLicensee(deal) !== undefined],
    ['approve', isLicensor],
    ['deny', isLicensor],
    ['extend', isLicensor && !termRuns],
    ['proposeAmendment', isParty && termRuns],
    ['declareLocation', isLicensee],
    ['comment', isParty],
    ['revoke', isLicensor],
    ['cancel', isLicensee],
  ];
  return namesWhere(steps);
}

export function licenseActions(
  actor: AccountActor,
  deal: Deal,
  now: number,
): Pick<Schema<'License'>, 'allowedActions' | 'blockedActions'> {
  const { license } = deal;
  const checked = stepsAtHand(actor, deal, now).map((action) => ({ action, obstacle: obstacleTo(action, deal, now) }));

  const allowedActions: Action[] = checked.filter(({ obstacle }) => !obstacle).map(({ action }) => action);
  if (license.term_starts_at !== null && may(actor, 'license.viewTotals', license)) allowedActions.push('viewTotals');
  return {
    allowedActions,
    blockedActions: checked.flatMap(({ action, obstacle }) => (obstacle ? [{ action, reason: obstacle.message }] : [])),
  };
}
