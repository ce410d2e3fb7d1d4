import type { Milestone } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { AddressLink } from '../../ui/address-link';
import { Badge } from '../../ui/badge';

const tones = { Submitted: 'info', Approved: 'success', Denied: 'warning' } as const;

export function MilestoneBadge({ outcome }: { outcome: Milestone['settledStatus'] }): ReactElement {
  const state = outcome ?? 'Submitted';
  return <Badge tone={tones[state]}>{state}</Badge>;
}

export function MilestoneLink({ milestone: { submission, submittedAt } }: { milestone: Milestone }): ReactElement {
  return (
    <div>
      <AddressLink url={submission.link} />
      {submission.details && <p className="mt-1 whitespace-pre-line">{submission.details}</p>}
      <p className="mt-1 text-xs text-muted">Submitted {formatDate(submittedAt)}</p>
    </div>
  );
}
