import type { Party, Project } from '@licet/sdk';
import { useLicet, useListLicenseeProjects, useListLicensorProjects } from '@licet/sdk/react';
import { FolderOpen } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { formatHits } from '../../lib/numbers';
import { useUrlState } from '../../lib/url-state';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { Button, LinkButton } from '../../ui/button';
import { ExportButton } from '../../ui/export-button';
import { LinkRows } from '../../ui/link-row';
import { Pagination } from '../../ui/pagination';
import { RadioGroup } from '../../ui/radio-group';
import { Skeleton } from '../../ui/skeleton';
import { EmptyState, QueryState } from '../../ui/states';
import { ProjectFilters, useProjectFilters } from './project-filters';
import { ProjectRow, ProjectTile } from './project-tile';

const PAGE_SIZE = 12;
const GRID = 'grid grid-cols-1 gap-x-6 gap-y-9 sm:grid-cols-2 lg:grid-cols-3';
const VIEWS = [
  { value: 'grid', label: 'Grid' },
  { value: 'list', label: 'List' },
] as const;

interface ProjectBrowserProps {
  party: Party;
  renderMenu: (project: Project) => ReactNode;
}

export function ProjectBrowser({ party, renderMenu }: ProjectBrowserProps): ReactElement {
  const licet = useLicet();
  const [url, change] = useUrlState();
  const view = url.get('view') === 'list' ? 'list' : 'grid';
  const filters = useProjectFilters();
  const pager = useUrlPager(PAGE_SIZE);
  const params = { ...filters, ...pager.slice };
  const own = useListLicenseeProjects(params, { query: { ...whilePaging.query, enabled: party === 'Licensee' } });
  const licensed = useListLicensorProjects(params, { query: { ...whilePaging.query, enabled: party === 'Licensor' } });
  const projects = party === 'Licensee' ? own : licensed;
  const isNarrowed = Object.values(filters).some(Boolean) || pager.page > 1;
  const clear = (): void => change({ query: '', useCase: '', status: '', phase: '' });
  const Item = view === 'list' ? ProjectRow : ProjectTile;

  return (
    <>
      <div className="grid grid-cols-2 items-center gap-3 md:flex md:flex-wrap">
        <ProjectFilters />
        <RadioGroup
          label="View"
          hideLabel
          variant="segmented"
          className="ml-auto"
          options={VIEWS}
          value={view}
          onChange={(value) =>
            change({ view: value === 'list' ? value : undefined, page: url.get('page') ?? undefined })
          }
        />
      </div>
      <div className="my-2.5 flex items-center justify-between gap-3">
        <p role="status" className="text-muted">
          {projects.data && `Displaying ${formatHits(projects.data, 'project')}`}
        </p>
        <ExportButton variant="ghost" getLink={() => licet.projects.getCsvLink({ ...filters, role: party })} />
      </div>
      <QueryState
        query={projects}
        errorTitle="Error loading projects"
        skeleton={view === 'grid' ? <GridSkeleton /> : undefined}
      >
        {({ results, ...list }) => {
          if (results.length === 0) return <NoProjects party={party} onClear={isNarrowed ? clear : undefined} />;
          const items = results.map((project) => (
            <Item key={project.id} project={project} menu={renderMenu(project)} />
          ));
          return (
            <>
              {view === 'list' ? <LinkRows>{items}</LinkRows> : <div className={GRID}>{items}</div>}
              <Pagination {...pager.over(list)} />
            </>
          );
        }}
      </QueryState>
    </>
  );
}

function NoProjects({ party, onClear }: { party: Party; onClear: (() => void) | undefined }): ReactElement {
  const firstStep =
    party === 'Licensee'
      ? {
          text: 'Find an asset in the marketplace and add it to a project.',
          to: '/assets/list',
          label: 'Browse the marketplace',
        }
      : {
          text: 'A project appears here when its creator adds one of your Public assets.',
          to: '/assets/owned',
          label: 'See your assets',
        };
  return (
    <EmptyState
      icon={FolderOpen}
      title="No projects are available to display"
      action={
        onClear ? (
          <Button onPress={onClear}>Clear filters</Button>
        ) : (
          <LinkButton to={firstStep.to}>{firstStep.label}</LinkButton>
        )
      }
    >
      {onClear
        ? 'None matches these filters.'
        : `${firstStep.text} Any that you have hidden or archived are under the Status filter.`}
    </EmptyState>
  );
}

function GridSkeleton(): ReactElement {
  return (
    <div className={GRID}>
      {[0, 1, 2].map((index) => (
        <div key={index}>
          <Skeleton className="aspect-3/2" />
          <Skeleton className="mt-4 h-4 w-2/3" />
          <Skeleton className="mt-2.5 h-4 w-1/2" />
        </div>
      ))}
    </div>
  );
}
