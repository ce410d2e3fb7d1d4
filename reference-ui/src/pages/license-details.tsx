import type { License } from '@licet/sdk';
import { useGetLicense } from '@licet/sdk/react';
import { FolderOpen, ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { PastAmendments } from '../features/licenses/amendments';
import { Contracts } from '../features/licenses/contracts';
import { LicenseDocumentsMenu } from '../features/licenses/documents-menu';
import { EndLicenseButton } from '../features/licenses/end-license';
import { FrozenDeal } from '../features/licenses/frozen-deal';
import { LicenseBadges } from '../features/licenses/license-badges';
import { LicenseStanding } from '../features/licenses/license-standing';
import { LicenseTermsCard, RequestCard } from '../features/licenses/license-terms';
import { LicenseTraceCard } from '../features/ledger/license-trace';
import { LicensedAssets } from '../features/licenses/licensed-assets';
import { Locations } from '../features/licenses/locations/locations';
import { refreshInterval } from '../features/licenses/refresh';
import { Timeline } from '../features/licenses/timeline';
import { RoyaltiesCard } from '../features/royalties/royalties-card';
import { LicenseTotalsCard } from '../features/trace/license-totals';
import { isLive } from '../lib/live-license';
import { useRouteParam } from '../lib/route-param';
import { Badge } from '../ui/badge';
import { LinkButton } from '../ui/button';
import { Section } from '../ui/card';
import { PageHeader } from '../ui/page-header';
import { PhaseTracker } from '../ui/phase-tracker';
import { EmptyState, QueryState } from '../ui/states';

export default function LicenseDetailsPage(): ReactElement {
  const license = useGetLicense(useRouteParam('licenseId'), {
    query: { refetchInterval: ({ state }) => refreshInterval(state.data ? [state.data] : []) },
  });

  if (license.error?.status === 404) {
    return (
      <>
        <PageHeader title="License not found" />
        <EmptyState
          icon={ScrollText}
          title="There is no such license of yours"
          action={<LinkButton to="/licenses/list">Licenses</LinkButton>}
        >
          Only its two parties can open a license.
        </EmptyState>
      </>
    );
  }
  return (
    <QueryState query={license} errorTitle="Error fetching License">
      {(loaded) => <LicenseView key={loaded.id} license={loaded} />}
    </QueryState>
  );
}

function LicenseView({ license }: { license: License }): ReactElement {
  const { name, role, licensor, licensee, assets, contracts, openAmendment, allowedActions } = license;
  const awaitsReview = role === 'Licensor' && license.reviewState === 'Submitted';
  const awaitsAnswer = allowedActions.includes('acceptSchedule') || (openAmendment && openAmendment.party !== role);

  return (
    <>
      <PageHeader
        title={name}
        breadcrumbs={[{ label: 'Licenses', to: `/licenses/list?party=${role}` }, { label: 'License Detail' }]}
        adornment={
          <span className="flex flex-wrap gap-1.5">
            {license.displayStatus === 'Requested' && <Badge>Prototyping Started</Badge>}
            <LicenseBadges license={license} />
          </span>
        }
        description={
          <>
            License from <span className="font-medium text-ink">{licensor.displayName}</span> to{' '}
            <span className="font-medium text-ink">{licensee.displayName}</span>
          </>
        }
        actions={
          <>
            <EndLicenseButton license={license} variant="ghost" />
            <LicenseDocumentsMenu license={license} />
            <LinkButton
              to={`/projects/${license.projectId}`}
              variant={awaitsAnswer ? 'secondary' : 'primary'}
              icon={FolderOpen}
            >
              {awaitsReview ? 'Review in project' : 'Open project'}
            </LinkButton>
          </>
        }
      />
      {isLive(license) && <PhaseTracker phase={license.phase} />}
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_25rem]">
        <div className="flex flex-col gap-8">
          <LicenseStanding license={license} />
          {allowedActions.includes('viewTotals') && (
            <>
              <LicenseTotalsCard license={license} />
              <RoyaltiesCard license={license} />
            </>
          )}
          <Section title="Assets">
            {assets.length > 0 ? (
              <LicensedAssets isDetailed assets={assets} />
            ) : (
              <EmptyState compact title="This license holds no assets" />
            )}
          </Section>
          <Locations license={license} />
          {contracts.length > 0 && (
            <Section title="Contracts">
              <Contracts license={license} />
            </Section>
          )}
          <FrozenDeal license={license} />
          <PastAmendments license={license} />
          <Section title="Timeline">
            <Timeline license={license} />
          </Section>
        </div>
        <div className="flex flex-col gap-5">
          <RequestCard license={license} />
          <LicenseTermsCard license={license} />
          <LicenseTraceCard licenses={[license]} />
        </div>
      </div>
    </>
  );
}
