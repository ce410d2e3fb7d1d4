import type { InboxItem, InboxKind, License } from '@licet/sdk';
import { licensePath, type LicenseTab } from '../../lib/license-path';
import { formatCount } from '../../lib/numbers';
import { phaseLabels } from '../../ui/license-status';

const submissionOf = ({ phase }: License): string => phaseLabels[phase].toLowerCase();

const labels: Record<InboxKind, (license: License) => string> = {
  Submission: (license) => `Review the ${submissionOf(license)}`,
  PendingAssets: ({ assets }) =>
    `Review ${formatCount(assets.filter(({ status }) => status === 'Pending').length, 'asset request')}`,
  Derivative: () => 'Review a derivative',
  Location: () => 'Review a location',
  Proposal: ({ openAmendment }) =>
    openAmendment?.kind === 'Successor' ? 'Answer a proposed successor' : 'Answer an amendment',
  ScheduleChange: () => 'Review the new terms',
  Denial: (license) => `Revise the ${submissionOf(license)}`,
  NextStep: (license) => (license.assets.length === 0 ? 'Add an asset' : `Submit a ${submissionOf(license)}`),
};

/** What an item asks of the viewer, and the page on which they can do it. */
export function taskOf({ kind, license, derivative }: InboxItem): { label: string; to: string } {
  if (derivative) return { label: labels[kind](license), to: `/assets/${derivative.asset.id}` };
  const onLicense: Partial<Record<InboxKind, LicenseTab>> = { Proposal: 'overview', Location: 'locations' };
  const tab = onLicense[kind];
  return { label: labels[kind](license), to: tab ? licensePath(license.id, tab) : `/projects/${license.projectId}` };
}
