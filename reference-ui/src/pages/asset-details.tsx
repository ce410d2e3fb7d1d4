import type { Asset } from '@licet/sdk';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { AssetAbout } from '../features/assets/asset-about';
import { AssetLoader } from '../features/assets/asset-loader';
import { AssetMedia } from '../features/assets/asset-media';
import { AssetStage } from '../features/assets/asset-stage';
import { RejectionNotice, StatusCard } from '../features/assets/asset-status';
import { AssetLicenses, AssetProjects } from '../features/assets/asset-usage';
import { canGoPublic, MakePublicButton } from '../features/assets/make-public-button';
import { TermsCard } from '../features/assets/terms-card';
import { Certificates } from '../features/ledger/certificates';
import { DerivationCard } from '../features/licenses/derivatives/derivation-card';
import { ApprovalNotice, DerivativeApprovals } from '../features/licenses/derivatives/derivative-approvals';
import { Availability } from '../features/licenses/exclusivity/availability';
import { Holds } from '../features/licenses/exclusivity/holds';
import { AssetOffers, OfferedNotice } from '../features/licenses/offers/asset-offers';
import { OfferButton } from '../features/licenses/offers/offer-button';
import { Lineage, ParentTraceCard } from '../features/lifecycle/lineage';
import { StandingNotices } from '../features/lifecycle/standing-notices';
import { VersionHistory } from '../features/lifecycle/version-history';
import { ArchiveButton } from '../features/lifecycle/archive-button';
import { SuspendButton } from '../features/operator/suspend-button';
import { LikeButton } from '../features/discovery/like-button';
import { formatDate } from '../lib/dates';
import { useFlags, usesProperties } from '../lib/flags';
import { useRouteParam } from '../lib/route-param';
import { useCurrentUser, usePermission } from '../lib/session';
import { LinkButton } from '../ui/button';
import { Card } from '../ui/card';
import { PageHeader, type Crumb } from '../ui/page-header';
import { TraceId } from '../ui/trace-id';
import { LicenseButton } from './license-button';

export default function AssetDetailsPage(): ReactElement {
  return <AssetLoader id={useRouteParam('id')}>{(asset) => <AssetDetails key={asset.id} asset={asset} />}</AssetLoader>;
}

function AssetDetails({ asset }: { asset: Asset }): ReactElement {
  const { owner, allowedActions } = asset;
  const isOwn = useCurrentUser().account.id === owner.id;
  const seesProjects = usePermission('projects:read');
  const seesDeals = usePermission('licenses:read');
  const isPublished = asset.status === 'Published';
  const flags = useFlags();
  const trail: Crumb[] = isOwn
    ? [{ label: 'Owned Assets', to: '/assets/owned' }]
    : [
        { label: 'Marketplace', to: '/assets/list' },
        { label: owner.displayName, to: `/assets/list?owner=${owner.id}` },
      ];
  if (asset.property && usesProperties(flags)) {
    const { id, name } = asset.property;
    trail.push({ label: name, to: flags?.view_properties ? `/properties/${id}` : undefined });
  }

  return (
    <>
      <PageHeader
        title={asset.title}
        breadcrumbs={[...trail, { label: asset.title }]}
        description={<Byline asset={asset} />}
        actions={
          <>
            <SuspendButton asset={asset} />

            <LikeButton asset={asset} />
            {allowedActions.includes('offer') && <OfferButton assets={[asset]} />}
            {allowedActions.includes('edit') && (
              <LinkButton
                to={`/assets/${asset.id}/edit`}
                icon={Pencil}
                variant={canGoPublic(asset) ? 'secondary' : 'primary'}
              >
                Edit
              </LinkButton>
            )}
            <MakePublicButton asset={asset} />
            <LicenseButton asset={asset} />
          </>
        }
      />
      <StandingNotices asset={asset} />
      <RejectionNotice asset={asset} />
      {!isOwn && seesDeals && <OfferedNotice assetId={asset.id} />}
      {!isOwn && seesDeals && asset.parentAssetId && <ApprovalNotice asset={asset} />}
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_25rem] lg:grid-rows-[auto_1fr]">
        <div className="flex flex-col gap-8">
          <AssetStage asset={asset} />
          <AssetAbout asset={asset} tagsLeadTo={isOwn ? '/assets/owned' : '/assets/list'} />
        </div>
        <div className="flex flex-col gap-5 lg:row-span-2">
          {isOwn && (
            <StatusCard asset={asset}>
              <ArchiveButton asset={asset} />
            </StatusCard>
          )}
          {isOwn && seesDeals && asset.parentAssetId && <DerivationCard asset={asset} />}
          <TermsCard asset={asset} />
          {isPublished && (
            <Card title="Trace ID">
              <div className="flex flex-col gap-4">
                <TraceId blockchain={asset.blockchain} />
                {allowedActions.includes('listRecords') && (
                  <Certificates of="asset" id={asset.id} blockchain={asset.blockchain} />
                )}
              </div>
            </Card>
          )}
          <ParentTraceCard assetId={asset.id} />
        </div>
        <div className="flex flex-col gap-8">
          <AssetMedia asset={asset} />
          {allowedActions.includes('listLicenses') && <AssetLicenses assetId={asset.id} />}
          {!isOwn && seesProjects && <AssetProjects assetId={asset.id} />}
          {isPublished && <Availability asset={asset} />}
          {isOwn && seesDeals && isPublished && <Holds asset={asset} />}
          {isOwn && seesDeals && <AssetOffers assetId={asset.id} />}
          {allowedActions.includes('listVersions') && asset.version > 1 && <VersionHistory assetId={asset.id} />}
          <Lineage asset={asset} />
          {isOwn && seesDeals && <DerivativeApprovals assetId={asset.id} />}
        </div>
      </div>
    </>
  );
}

function Byline({ asset: { type, owner, publishedAt, version } }: { asset: Asset }): ReactElement {
  return (
    <p className="flex flex-wrap items-baseline gap-x-4">
      <span className="min-w-0">
        {type} Asset by <span className="font-medium text-ink">{owner.displayName}</span>
      </span>
      {publishedAt && (
        <span className="text-sm">
          {formatDate(publishedAt)}
          {version > 1 && ` · Version ${version}`}
        </span>
      )}
    </p>
  );
}
