import type { License } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Badge } from '../../ui/badge';
import { LicenseStatusBadge, PhaseBadge, phaseLabels } from '../../ui/license-status';

export function LicenseBadges({ license: { status, phase, reviewState } }: { license: License }): ReactElement {
  return (
    <>
      {status === 'Tentative' &&
        (reviewState === 'Open' ? (
          <PhaseBadge phase={phase} />
        ) : (
          <Badge tone={reviewState === 'Denied' ? 'warning' : 'info'}>
            {phaseLabels[phase]} {reviewState}
          </Badge>
        ))}
      <LicenseStatusBadge status={status} />
    </>
  );
}
