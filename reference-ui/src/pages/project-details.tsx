import type { Project } from '@licet/sdk';
import { useGetProject } from '@licet/sdk/react';
import { Activity, Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { LicenseTraceCard } from '../features/ledger/license-trace';
import { refreshInterval } from '../features/licenses/refresh';
import { ProjectDetails } from '../features/projects/project-details';
import { EditProjectDialog } from '../features/projects/project-dialogs';
import { PROJECT } from '../features/projects/project-kind';
import { CredentialsCard } from '../features/trace/credentials';
import { FirstReport } from '../features/trace/first-report';
import { eventsPath } from '../lib/events-path';
import { isLive } from '../lib/live-license';
import { useRouteParam } from '../lib/route-param';
import { IconButton, LinkButton } from '../ui/button';
import { PageHeader } from '../ui/page-header';
import { PhaseTracker } from '../ui/phase-tracker';
import { RecordPage } from '../ui/record-page';
import { ProjectAssets } from './project-assets';
import { ProjectMenu } from './project-menu';
import { ProjectPhases } from './project-phases';

export default function ProjectDetailsPage(): ReactElement {
  const project = useGetProject(useRouteParam('id'), {
    query: { refetchInterval: ({ state }) => refreshInterval(state.data?.licenses ?? []) },
  });

  return (
    <RecordPage kind={PROJECT} query={project}>
      {(loaded) => <ProjectView key={loaded.id} project={loaded} />}
    </RecordPage>
  );
}

function ProjectView({ project }: { project: Project }): ReactElement {
  const { id, name, owner, role, phase, status, licenses, allowedActions } = project;
  const [isEditing, setEditing] = useState(false);
  const hasEnded = licenses.length > 0 && !licenses.some(isLive);
  const hasLaunched = licenses.some((license) => license.phase === 'Production');
  const mayReport = allowedActions.includes('manageTraceKeys') && phase === 'Production' && !hasEnded;

  return (
    <>
      <PageHeader
        title={name}
        breadcrumbs={[{ label: 'My Projects', to: `/projects?party=${role}` }, { label: name }]}
        adornment={
          <span className="flex">
            {allowedActions.includes('edit') && (
              <IconButton icon={Pencil} size="sm" label="Edit project" onPress={() => setEditing(true)} />
            )}
            <ProjectMenu project={project} />
          </span>
        }
        description={
          <>
            Owned by <span className="font-medium text-ink">{owner.displayName}</span>
            {status !== 'Active' && ` · ${status} in your lists`}
          </>
        }
        actions={
          hasLaunched &&
          allowedActions.includes('viewEvents') && (
            <LinkButton to={eventsPath(id)} icon={Activity}>
              Reported events
            </LinkButton>
          )
        }
      />
      {isEditing && <EditProjectDialog project={project} onClose={() => setEditing(false)} />}
      {!hasEnded && <PhaseTracker phase={phase} />}
      {licenses.some((license) => isLive(license) && license.phase !== phase) && (
        <p className="-mt-4 mb-6 text-muted">
          Each licensor reviews at its own pace. The project is in the phase of the license that is least far along.
        </p>
      )}
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_25rem]">
        <div className="flex flex-col gap-5">
          {mayReport && <FirstReport projectId={id} />}
          <ProjectPhases project={project} />
          <ProjectAssets project={project} />
        </div>
        <div className="flex flex-col gap-5">
          <ProjectDetails project={project} />
          {allowedActions.includes('manageTraceKeys') && <CredentialsCard projectId={id} />}
          <LicenseTraceCard licenses={licenses} />
        </div>
      </div>
    </>
  );
}
