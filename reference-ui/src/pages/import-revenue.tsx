import type { ImportFormat, Project, RevenueImport } from '@licet/sdk';
import { useGetProject } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { ChooseFile } from '../features/revenue-imports/choose-file';
import { ReviewImport } from '../features/revenue-imports/review-import';
import { readFilters } from '../features/trace-events/filters';
import { eventsPath } from '../lib/events-path';
import { formatCount } from '../lib/numbers';
import { useRouteParam } from '../lib/route-param';
import { useUrlState } from '../lib/url-state';
import { Notice } from '../ui/notice';
import { PageHeader } from '../ui/page-header';
import { QueryState } from '../ui/states';
import { toast } from '../ui/toast';

export default function ImportRevenuePage(): ReactElement {
  const id = useRouteParam('id');
  const project = useGetProject(id);
  const [url] = useUrlState();
  const { environment } = readFilters(url);
  return (
    <>
      <PageHeader
        title="Import revenue"
        breadcrumbs={[
          { label: 'My Projects', to: '/projects?party=Licensee' },
          { label: project.data?.name ?? 'Project', to: `/projects/${id}` },
          { label: 'Reported events', to: eventsPath(id, { environment }) },
          { label: 'Import revenue' },
        ]}
        description={
          environment === 'Build'
            ? 'These sales become Build events, which never bill.'
            : 'These sales become Launch events, and bill under the project’s licenses.'
        }
      />
      <QueryState query={project} errorTitle="Error loading the project">
        {(loaded) => <ImportFlow project={loaded} environment={environment} />}
      </QueryState>
    </>
  );
}

function ImportFlow({ project, environment }: { project: Project } & Pick<RevenueImport, 'environment'>): ReactElement {
  const navigate = useNavigate();
  const [path, setPath] = useState<string>();
  const [format, setFormat] = useState<ImportFormat>({});

  function discard(): void {
    setPath(undefined);
    setFormat({});
  }

  function finish({ id, counts }: RevenueImport): void {
    toast.success(`${formatCount(counts.accepted, 'row')} imported`);
    void navigate(eventsPath(project.id, { environment, importId: id }));
  }

  if (!project.allowedActions.includes('importRevenue')) {
    return <Notice>Only the project’s creator, or one of its managers, can import revenue.</Notice>;
  }
  if (!path) return <ChooseFile onUploaded={(file) => setPath(file.path)} />;
  const request = { projectId: project.id, environment, path, format };
  return <ReviewImport request={request} onFormat={setFormat} onDiscard={discard} onImported={finish} />;
}
