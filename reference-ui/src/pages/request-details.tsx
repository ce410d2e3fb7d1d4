import type { License } from '@licet/sdk';
import { useGetAsset, useListLicenses } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { AcceptedTerms } from '../features/licenses/accepted-terms';
import { AwaitingLicensee } from '../features/licenses/awaiting-licensee';
import { Contracts } from '../features/licenses/contracts';
import { LicenseBadges } from '../features/licenses/license-badges';
import { SetbackNotice } from '../features/licenses/license-notices';
import { LicensedAssets } from '../features/licenses/licensed-assets';
import { ReviewActions } from '../features/licenses/review-actions';
import { ScheduleList } from '../features/licenses/schedule-list';
import { isContractDenied, progressOf } from '../features/requests/progress';
import { AssetDetailCard, MilestoneCard, RequesterCard } from '../features/requests/request-cards';
import { REQUEST, RequestLoader, type LoadedRequest } from '../features/requests/request-loader';
import { licensePath } from '../lib/license-path';
import { isLive } from '../lib/live-license';
import { editRequestPath, requestDetailsPath } from '../lib/request-paths';
import { useRouteParam } from '../lib/route-param';
import { useCurrentUser } from '../lib/session';
import { AssetArtwork } from '../ui/asset-artwork';
import { AssetTermsList } from '../ui/asset-terms';
import { LinkButton } from '../ui/button';
import { Card } from '../ui/card';
import { Description } from '../ui/description-list';
import { Notice } from '../ui/notice';
import { PageHeader } from '../ui/page-header';
import { PhaseTracker } from '../ui/phase-tracker';
import { RecordNotFound, RecordPage } from '../ui/record-page';
import { TraceMark } from '../ui/trace-id';

export default function RequestDetailsPage(): ReactElement {
  const assetId = useRouteParam('assetId');
  const [query] = useSearchParams();
  const licenseId = query.get('licenseId');
  if (!licenseId) return <NewestRequest assetId={assetId} />;
  return (
    <RequestLoader assetId={assetId} licenseId={licenseId}>
      {(request) => <Details key={licenseId} request={request} isJustSent={query.get('initialized') === 'true'} />}
    </RequestLoader>
  );
}

/** An address without a license means the viewer's newest one for the asset. */
function NewestRequest({ assetId }: { assetId: string }): ReactElement {
  const asset = useGetAsset(assetId);
  const role = useCurrentUser().account.id === asset.data?.owner.id ? 'Licensor' : 'Licensee';
  const licenses = useListLicenses(role, { assetId, count: 1 }, { query: { enabled: !asset.isPending } });
  return (
    <RecordPage kind={REQUEST} query={licenses}>
      {({ results: [newest] }) =>
        newest ? <Navigate to={requestDetailsPath(assetId, newest.id)} replace /> : <RecordNotFound kind={REQUEST} />
      }
    </RecordPage>
  );
}

function Details({ request, isJustSent }: { request: LoadedRequest; isJustSent: boolean }): ReactElement {
  const { asset, held, license } = request;
  const { id, role, licensor, licensee, milestones } = license;
  const { isComplete } = progressOf(license, true);
  const review = <ReviewActions license={license} />;

  return (
    <>
      <PageHeader
        title={held.title}
        breadcrumbs={[{ label: 'Licenses', to: `/licenses/list?party=${role}` }, { label: 'Request Details' }]}
        adornment={
          <span className="flex items-center gap-1.5">
            <LicenseBadges license={license} />
            <TraceMark blockchain={asset?.blockchain} />
          </span>
        }
        description={
          <>
            Requested by <span className="font-medium text-ink">{licensee.displayName}</span> from{' '}
            <span className="font-medium text-ink">{licensor.displayName}</span>
          </>
        }
        actions={
          <>
            <LinkButton to={licensePath(id)}>License Details</LinkButton>
            {license.allowedActions.includes('submitMilestone') && (
              <LinkButton
                to={editRequestPath(held.assetId, id)}
                variant={isComplete || license.awaitingLicensee ? 'secondary' : 'primary'}
              >
                {isComplete ? 'Edit License' : 'Continue Request'}
              </LinkButton>
            )}
          </>
        }
      />
      {isLive(license) && <PhaseTracker phase={license.phase} />}
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_25rem]">
        <div className="flex flex-col gap-5">
          {isJustSent && license.reviewState === 'Submitted' && (
            <Notice tone="success" title={`Your request is with ${licensor.displayName}`}>
              Their decisions appear here as they are made.
            </Notice>
          )}
          {!isLive(license) && <SetbackNotice license={license} />}
          <AwaitingLicensee license={license} />
          {held.status !== 'Approved' && <LicensedAssets assets={[held]} />}
          {milestones.proto && <MilestoneCard license={license} milestone={milestones.proto} review={review} />}
          {license.contracts.length > 0 && <ContractCard license={license} />}
          {milestones.prod && <MilestoneCard license={license} milestone={milestones.prod} review={review} />}
          <RequesterCard {...request} />
          <AssetDetailCard {...request} />
        </div>
        <div className="flex flex-col gap-5">
          <AssetArtwork type={held.assetType} previews={held.previews} />
          <Card title="Asset Terms and Conditions" description="As they were accepted.">
            <AssetTermsList terms={held.terms}>
              <Description term="Terms of service">
                <AcceptedTerms {...held.termsOfService} />
              </Description>
            </AssetTermsList>
          </Card>
        </div>
      </div>
    </>
  );
}

function ContractCard({ license }: { license: License }): ReactElement {
  return (
    <Card title="Contract">
      <div className="flex flex-col gap-4">
        {isContractDenied(license) && isLive(license) && <SetbackNotice license={license} />}
        <Contracts license={license} />
        {license.phase === 'Contract' && <ReviewActions license={license} />}
        <ScheduleList license={license} isBrief />
      </div>
    </Card>
  );
}
