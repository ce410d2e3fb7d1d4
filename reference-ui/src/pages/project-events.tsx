import { TraceEnvironment, type Project, type RevenueImport } from '@licet/sdk';
import { useGetProject } from '@licet/sdk/react';
import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PROJECT } from '../features/projects/project-kind';
import { ImportList } from '../features/revenue-imports/import-list';
import { EventList } from '../features/trace-events/event-list';
import { readFilters } from '../features/trace-events/filters';
import { VoidDialog } from '../features/trace-events/void-dialog';
import { VoidList } from '../features/trace-events/void-list';
import { useRouteParam } from '../lib/route-param';
import { useUrlState } from '../lib/url-state';
import { LinkButton } from '../ui/button';
import { optionsOf, type Option } from '../ui/option';
import { PageHeader } from '../ui/page-header';
import { RadioGroup } from '../ui/radio-group';
import { RecordPage } from '../ui/record-page';
import { Tabs } from '../ui/tabs';

const TABS: Option<'events' | 'imports' | 'voids'>[] = [
  { value: 'events', label: 'Events' },
  { value: 'imports', label: 'Imports' },
  { value: 'voids', label: 'Voids' },
];

export default function ProjectEventsPage(): ReactElement {
  const project = useGetProject(useRouteParam('id'));
  return (
    <RecordPage kind={PROJECT} query={project}>
      {(loaded) => <ProjectEvents key={loaded.id} project={loaded} />}
    </RecordPage>
  );
}

function ProjectEvents({ project }: { project: Project }): ReactElement {
  const { id, name, role, allowedActions } = project;
  const [url, change] = useUrlState();
  const [voiding, setVoiding] = useState<RevenueImport>();
  const filters = readFilters(url);
  const stream = { projectId: id, environment: filters.environment };
  const tabs = TABS.filter(({ value }) => value !== 'imports' || role === 'Licensee');
  const tab = tabs.find(({ value }) => value === url.get('tab'))?.value ?? 'events';
  const isBuild = filters.environment === 'Build';

  return (
    <>
      <PageHeader
        title="Reported events"
        breadcrumbs={[
          { label: 'My Projects', to: `/projects?party=${role}` },
          { label: name, to: `/projects/${id}` },
          { label: 'Reported events' },
        ]}
        description={
          (role === 'Licensee'
            ? 'The usage and revenue behind your reports and statements.'
            : 'The usage and revenue that name your assets or bill under your license.') +
          (isBuild ? ' Build events never bill.' : '')
        }
        actions={
          <>
            <RadioGroup
              label="Environment"
              hideLabel
              variant="segmented"
              options={optionsOf([TraceEnvironment.Launch, TraceEnvironment.Build])}
              value={filters.environment}
              onChange={(environment) => change({ environment })}
            />
            {allowedActions.includes('importRevenue') && (
              <LinkButton
                to={`/projects/${id}/import${isBuild ? '?environment=Build' : ''}`}
                variant="primary"
                icon={Upload}
              >
                Import revenue
              </LinkButton>
            )}
          </>
        }
      />
      <Tabs
        label="Records"
        tabs={tabs}
        value={tab}
        onChange={(to) => change({ tab: to === 'events' ? undefined : to })}
      >
        {tab === 'events' && <EventList project={project} filters={filters} />}
        {tab === 'imports' && <ImportList {...stream} onVoid={setVoiding} />}
        {tab === 'voids' && <VoidList {...stream} />}
      </Tabs>
      {voiding && (
        <VoidDialog
          projectId={id}
          environment={voiding.environment}
          title={`Void ${voiding.filename}?`}
          selection={{ importId: voiding.id }}
          onClose={() => setVoiding(undefined)}
        />
      )}
    </>
  );
}
