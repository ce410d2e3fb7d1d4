import type { TraceFlagReason } from '@licet/sdk';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from './badge';

const FLAGS: Record<TraceFlagReason, string> = {
  'license-ended': 'After the license ended',
  'license-not-active': 'Before the license was Active',
  'asset-revoked': 'After the asset was revoked',
  'asset-not-granted': 'Asset not granted',
  'platform-not-granted': 'Platform not granted',
  'territory-not-granted': 'Territory not granted',
};

/** Why something that was reported is outside the license. */
export function FlagBadge({ reason }: { reason: TraceFlagReason }): ReactElement {
  return (
    <Badge tone="warning" icon={TriangleAlert}>
      {FLAGS[reason]}
    </Badge>
  );
}
