import type { Finding, FindingAsset } from '@licet/sdk';
import type { ReactNode } from 'react';

/** What the page puts into each row of the report: the means of acting on a finding. */
export interface FindingSlots {
  /** The row's Action cell. On a phone it shares a line with the verdict, so it holds one small button. */
  renderAction: (finding: Finding) => ReactNode;
  /** Beside "View", for each matched asset of an expanded row. */
  renderAssetAction: (finding: Finding, asset: FindingAsset) => ReactNode;
  /** Below the matched assets, at the full width: notices and offers. */
  renderFollowUp: (finding: Finding) => ReactNode;
}
