import type { License } from '@licet/sdk';
import { useListLocations } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { licensePath } from '../../../lib/license-path';
import { isLive } from '../../../lib/live-license';
import { formatHits } from '../../../lib/numbers';
import { LinkButton } from '../../../ui/button';
import { Notice } from '../../../ui/notice';

export function WaitingLocations({ license }: { license: License }): ReactElement | null {
  const enabled = license.role === 'Licensor' && isLive(license);
  const waiting = useListLocations(license.id, { status: ['Proposed'], count: 1 }, { query: { enabled } }).data;
  if (!enabled || !waiting?.hits) return null;
  return (
    <Notice
      action={
        <LinkButton size="sm" to={licensePath(license.id, 'locations')}>
          Review locations
        </LinkButton>
      }
    >
      {formatHits(waiting, 'location')} {waiting.hits === 1 ? 'waits' : 'wait'} for your answer.
    </Notice>
  );
}
