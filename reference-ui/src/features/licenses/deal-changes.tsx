import type { AmendmentPreview } from '@licet/sdk';
import type { ReactElement } from 'react';
import { AssetTermsList } from '../../ui/asset-terms';
import { Disclosure } from '../../ui/disclosure';
import { dealDifferences, joiningAssets } from './deal-differences';
import { Differences } from './differences';

export function DealChanges({ before, after }: AmendmentPreview): ReactElement {
  return (
    <>
      <Differences rows={dealDifferences(before, after)} />
      <div className="empty:hidden">
        {joiningAssets(before, after).map(({ assetId, title, terms }) => (
          <Disclosure key={assetId} summary={`The terms of ${title}`}>
            <AssetTermsList terms={terms} />
          </Disclosure>
        ))}
      </div>
    </>
  );
}
