import type { License } from '@licet/sdk';
import { useGetLicense } from '@licet/sdk/react';
import { FolderOpen, ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { PastAmendments } from '../features/licenses/amendments';
import { LicenseDocumentsMenu } from '../features/licenses/documents-menu';
import { FrozenDeal } from '../features/licenses/frozen-deal';
import { LicenseBadges } from '../features/licenses/license-badges';
import { Locations } from '../features/licenses/locations/locations';
import { refreshInterval } from '../features/licenses/refresh';
import { Timeline } from '../features/licenses/timeline';
import { RoyaltiesCard } from '../features/royalties/royalties-card';
import type { LicenseTab } from '../lib/license-path';
import { isLive } from '../lib/live-license';
import { useRouteParam } from '../lib/route-param';
import { useUrlState } from '../lib/url-state';
import { Badge } from '../ui/badge';
import { LinkButton } from '../ui/button';
import { Section } from '../ui/card';
import type { Option } from '../ui/option';
import { PageHeader } from '../ui/page-header';
import { PhaseTracker } from '../ui/phase-tracker';
import { RecordPage, type RecordKind } from '../ui/record-page';
import { Tabs } from '../ui/tabs';
import { LicenseOverview } from './license-overview';

const LICENSE: RecordKind = {
  name: 'License',
  icon: ScrollText,
  list: { label: 'Licenses', to: '/licenses/list' },
  readers: 'Only its two parties can open a license.',
  errorTitle: 'Error fetching License',
};

const TABS: Option<LicenseTab>[] = [
  { value: 'overview', label: 'Overview' },
  { value: 'royalties', label: 'Royalties' },
  { value: 'locations', label: 'Locations' },
  { value: 'history', label: 'History' },
];

export default function LicenseDetailsPage(): ReactElement {
  const license = useGetLicense(useRouteParam('licenseId'), {
    query: { refetchInterval: ({ state }) => refreshInterval(state.data ? [state.data] : []) },
  });

  return (
    <RecordPage kind={LICENSE} query={license}>
      {(loaded) => <LicenseView key={loaded.id} license={loaded} />}
    </RecordPage>
  );
}

function LicenseView({ license }: { license: License }): ReactElement {
  const { name, role, licensor, licensee, openAmendment, allowedActions } = license;
  const [url, change] = useUrlState();
  const tabs = TABS.filter(({ value }) => value !== 'royalties' || allowedActions.includes('viewTotals'));
  const tab = tabs.find(({ value }) => value === url.get('tab'))?.value ?? 'overview';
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
      <Tabs
        label="License"
        tabs={tabs}
        value={tab}
        onChange={(to) => change({ tab: to === 'overview' ? undefined : to })}
      >
        {tab === 'overview' && <LicenseOverview license={license} />}
        {tab === 'royalties' && <RoyaltiesCard license={license} />}
        {tab === 'locations' && <Locations license={license} />}
        {tab === 'history' && (
          <div className="grid grid-cols-1 items-start gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_25rem]">
            <Section title="Timeline">
              <Timeline license={license} />
            </Section>
            <div className="flex flex-col gap-8">
              <FrozenDeal license={license} />
              <PastAmendments license={license} />
            </div>
          </div>
        )}
      </Tabs>
    </>
  );
}
