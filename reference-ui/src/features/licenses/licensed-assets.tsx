import type { EntitlementReason, LicensedAsset } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDate } from '../../lib/dates';
import { formatBytes } from '../../lib/numbers';
import { AssetArtwork } from '../../ui/asset-artwork';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/tone';
import { AcceptedTerms } from './accepted-terms';
import { AssetActions } from './asset-actions';
import { DownloadButton } from './download-button';

const verdicts: Record<EntitlementReason, { label: string; tone: Tone; wait?: string }> = {
  'license-active': { label: 'Production use', tone: 'success' },
  'license-tentative': { label: 'Evaluation only', tone: 'info' },
  'license-not-active': { label: 'Not yet active', tone: 'neutral' },
  'license-revoked': { label: 'Revoked', tone: 'danger' },
  'license-cancelled': { label: 'Cancelled', tone: 'neutral' },
  'license-expired': { label: 'Expired', tone: 'neutral' },
  'terms-not-accepted': { label: 'Terms not accepted', tone: 'warning', wait: 'Accept the terms first.' },
  'asset-pending': { label: 'Pending approval', tone: 'warning', wait: 'Its owner has not approved this asset yet.' },
  'asset-denied': { label: 'Denied', tone: 'danger' },
  'asset-revoked': { label: 'Revoked', tone: 'danger' },
  'asset-suspended': {
    label: 'Suspended',
    tone: 'danger',
    wait: 'The operator has suspended this asset. It cannot be downloaded or used until it is reinstated.',
  },
  'not-licensed': { label: 'Not licensed', tone: 'neutral' },
};

interface LicensedAssetsProps {
  assets: readonly LicensedAsset[];
  /** Laid over the corner of each asset's picture. */
  renderCorner?: (asset: LicensedAsset) => ReactNode;
  /** Adds each asset's description and the day that it was published. */
  isDetailed?: boolean;
}

export function LicensedAssets({ assets, renderCorner, isDetailed }: LicensedAssetsProps): ReactElement {
  return (
    <ul aria-label="Licensed assets" className="divide-y rounded-card border bg-surface">
      {assets.map((asset) => (
        <AssetRow
          key={`${asset.licenseId} ${asset.assetId}`}
          asset={asset}
          corner={renderCorner?.(asset)}
          isDetailed={isDetailed}
        />
      ))}
    </ul>
  );
}

type AssetRowProps = Pick<LicensedAssetsProps, 'isDetailed'> & { asset: LicensedAsset; corner: ReactNode };

function AssetRow({ asset, corner, isDetailed }: AssetRowProps): ReactElement {
  const licet = useLicet();
  const { assetId, licenseId, assetType, assetVersion, title, owner, media, allowedActions } = asset;
  const { label, tone, wait } = verdicts[asset.entitlement.reason];
  const canDownload = allowedActions.includes('download');
  const awaitsDownload = wait !== undefined && !allowedActions.includes('review');

  return (
    <li className="relative grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-3 p-4 sm:gap-x-5">
      {corner && <div className="absolute top-4.5 left-5.5 z-10">{corner}</div>}
      <AssetArtwork
        type={assetType}
        previews={asset.previews}
        size="md"
        className="size-20 rounded-control sm:row-span-2 sm:h-30 sm:w-40"
      />
      <div>
        <div className="mb-0.5 flex flex-wrap items-center justify-between gap-x-3 gap-y-0.5">
          <Link to={`/assets/${assetId}`} className="min-w-0 font-display text-base font-semibold hover:underline">
            {title}
          </Link>
          <Badge tone={tone}>{label}</Badge>
        </div>
        <p className="text-muted">
          {assetType} by {owner.displayName}
          {assetVersion > 1 && ` · Version ${assetVersion}`}
          {isDetailed && asset.publishedAt && ` · Published ${formatDate(asset.publishedAt)}`}
        </p>
        {isDetailed && <p className="mt-1 line-clamp-3 empty:hidden">{asset.description}</p>}
        <AcceptedTerms {...asset.termsOfService} />
      </div>
      <div className="flex flex-wrap items-end gap-2 empty:hidden max-sm:col-span-2">
        {(canDownload || awaitsDownload) &&
          media.map(({ id, filename, byteSize }) => (
            <DownloadButton
              key={id}
              filename={filename}
              unavailable={!canDownload && wait}
              getLink={() => licet.files.getLicensedMediaLink(licenseId, id)}
            >
              <span className="max-w-28 truncate sm:max-w-56">{filename}</span>
              <span aria-hidden className="font-normal text-muted">
                {formatBytes(byteSize)}
              </span>
            </DownloadButton>
          ))}
        <AssetActions asset={asset} />
      </div>
    </li>
  );
}
