import type { Account, License, Phase } from '@licet/sdk';
import { formatDate } from '../../lib/dates';
import { phaseLabels } from '../../ui/license-status';

/** What the licensee hands in is named after its phase. */
export function submissionOf(phase: Phase): string {
  return phaseLabels[phase].toLowerCase();
}

const requests: Partial<Record<Phase, string>> = {
  Prototype: 'Download the evaluation copies, try them in your work, and submit a link to the result.',
  Contract:
    'Check the terms under License Schedule, then upload a signed contract. If you have none, file a Schedule A, which is written for you from those terms.',
  Development: 'Submit a link to the build that you mean to ship. Once it is approved, you can launch.',
};

export const approvalEffects: Partial<Record<Phase, string>> = {
  Prototype: 'Approval moves the license to the Contract phase. The assets stay for evaluation only.',
  Contract: 'Approval fixes the newest contract, the schedule and the list of assets, and starts the term.',
  Development: 'Approval makes the license Active: the creator may then ship with your assets.',
};

export function otherParty({ role, licensor, licensee }: License): Account {
  return role === 'Licensor' ? licensee : licensor;
}

/** Where a live license stands, in the words of the party that reads it. */
export function describeStanding(license: License, follows = false): { title: string; text: string | undefined } {
  const { role, phase, reviewState, expiresAt } = license;
  const other = otherParty(license).displayName;
  const submission = submissionOf(phase);

  if (phase === 'Production') {
    const subject = role === 'Licensor' ? `${other} may ship with your assets` : 'You may ship with these assets';
    return { title: 'Cleared for launch', text: `${subject} until ${formatDate(expiresAt)}.` };
  }
  if (phase === 'Contract' && license.awaitingLicensee) {
    return role === 'Licensor'
      ? { title: `Waiting for ${other} to accept`, text: 'You can go on changing the schedule in the meantime.' }
      : { title: 'Look over the changes', text: `${other} waits for your answer.` };
  }
  if (role === 'Licensor') {
    if (reviewState === 'Submitted') return { title: `Review the ${submission}`, text: approvalEffects[phase] };
    return reviewState === 'Denied'
      ? { title: `Waiting for a revised ${submission}`, text: 'You can still approve what is on file.' }
      : { title: `Waiting for the ${submission}`, text: `You can review it here once ${other} has submitted it.` };
  }
  if (reviewState === 'Submitted')
    return { title: `Your ${submission} is in review`, text: `${other} will approve it or ask for changes.` };
  if (license.assets.length === 0)
    return { title: 'Add an asset', text: `This license holds none of ${other}’s assets yet.` };
  if (follows)
    return {
      title: `Waiting for the same ${submission}`,
      text: `The link that you submit above goes to ${other} too.`,
    };
  return reviewState === 'Denied'
    ? { title: `Revise your ${submission}`, text: 'A new submission starts another review.' }
    : { title: `Submit your ${submission}`, text: requests[phase] };
}
