import type { Finding, FindingSource } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatDateTime, formatProvenTime } from '../../lib/dates';
import { formatBytes } from '../../lib/numbers';
import { AddressLink } from '../../ui/address-link';
import { CopyableValue } from '../../ui/copyable-value';
import { Description, DescriptionList } from '../../ui/description-list';
import { shortAddress, verdictName } from '../../ui/finding-labels';
import { FindingControls } from './finding-controls';
import { MatchedAsset } from './matched-asset';
import type { FindingSlots } from './slots';

const SOURCES: Record<FindingSource, string> = {
  Scan: 'Scan',
  Watch: 'Watch',
  Import: 'Import',
  Manual: 'Entered by hand',
  Api: 'API',
};

export function FindingDetails({ finding, ...slots }: FindingSlots & { finding: Finding }): ReactElement {
  return (
    <div className="flex flex-col gap-5">
      <div className="grid grid-cols-1 items-start gap-x-6 gap-y-5 @4xl:grid-cols-[minmax(0,1fr)_20rem]">
        <ul aria-label="Matched assets" className="flex flex-col gap-3">
          {finding.assets.map((asset) => (
            <MatchedAsset key={asset.id} finding={finding} asset={asset}>
              {slots.renderAssetAction(finding, asset)}
            </MatchedAsset>
          ))}
        </ul>
        <div className="flex flex-col gap-4">
          <Facts {...finding} />
          <FindingControls finding={finding} />
        </div>
      </div>
      {slots.renderFollowUp(finding)}
    </div>
  );
}

function Facts({ url, source, firstSeenAt, lastSeenAt, evidence, override }: Finding): ReactElement {
  return (
    <DescriptionList>
      <Description term="Address">
        {url ? <AddressLink url={url}>{shortAddress(url)}</AddressLink> : 'None: a file was scanned'}
      </Description>
      <Description term="First seen">{formatDateTime(firstSeenAt)}</Description>
      <Description term="Last seen">{formatDateTime(lastSeenAt)}</Description>
      <Description term="Source">{SOURCES[source]}</Description>
      <Description term="Evidence">
        {evidence ? `${evidence.filename}, ${formatBytes(evidence.byteSize)}` : 'None'}
        {evidence?.isStored === false && (
          <p className="text-xs text-warning">Your storage was full, so only its hash was kept.</p>
        )}
      </Description>
      {evidence && <Description term="Captured">{formatProvenTime(evidence.capturedAt)}</Description>}
      {evidence && (
        <Description term="SHA-256">
          <CopyableValue label="SHA-256" value={evidence.sha256} />
        </Description>
      )}
      {override && (
        <Description term="Override">
          {verdictName(override.isAuthorized)}
          {override.note && <p className="whitespace-pre-line">“{override.note}”</p>}
          <p className="text-xs text-muted">
            {override.createdBy.displayName}, {formatDateTime(override.createdAt)}
          </p>
        </Description>
      )}
    </DescriptionList>
  );
}
