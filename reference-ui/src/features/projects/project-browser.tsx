import { Phase, type Party, type Project } from '@licet/sdk';
import { useGetConfiguration, useListLicenseeProjects, useListLicensorProjects } from '@licet/sdk/react';
import { keepPreviousData } from '@tanstack/react-query';
import { FolderOpen } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { formatCount } from '../../lib/numbers';
import { countPages, readPage } from '../../lib/paging';
import { useUrlState } from '../../lib/url-state';
import { Button, LinkButton } from '../../ui/button';
import { phaseLabels } from '../../ui/license-status';
import { optionsOf } from '../../ui/option';
import { Pagination } from '../../ui/pagination';
import { SearchField } from '../../ui/search-field';
import { Select } from '../../ui/select';
import { Skeleton } from '../../ui/skeleton';
import { EmptyState, QueryState } from '../../ui/states';
import { ProjectTile } from './project-tile';

const PAGE_SIZE = 12;
const ALL = 'all';
const GRID = 'grid grid-cols-1 gap-x-6 gap-y-9 sm:grid-cols-2 lg:grid-cols-3';
const phases = Object.values(Phase);

interface ProjectBrowserProps {
  party: Party;
  renderMenu: (project: Project) => ReactNode;
}

export function ProjectBrowser({ party, renderMenu }: ProjectBrowserProps): ReactElement {
  const [url, change] = useUrlState();
  const useCases = useGetConfiguration().data?.useCases ?? [];
  const query = url.get('query') ?? '';
  const useCase = url.get('useCase') || undefined;
  const phase = phases.find((known) => known === url.get('phase'));
  const page = readPage(url.get('page'), PAGE_SIZE);

  const params = {
    query: query || undefined,
    useCase: useCase ? [useCase] : undefined,
    phase: phase && [phase],
    count: PAGE_SIZE,
    from: (page - 1) * PAGE_SIZE,
  };
  const own = useListLicenseeProjects(params, {
    query: { enabled: party === 'Licensee', placeholderData: keepPreviousData },
  });
  const licensed = useListLicensorProjects(params, {
    query: { enabled: party === 'Licensor', placeholderData: keepPreviousData },
  });
  const projects = party === 'Licensee' ? own : licensed;
  const isNarrowed = Boolean(query || useCase || phase) || page > 1;

  return (
    <>
      <div className="mb-7 grid grid-cols-2 items-center gap-3 md:flex">
        <SearchField
          label="Filter by keyword"
          value={query}
          onSearch={(text) => change({ query: text })}
          className="col-span-2 md:w-72"
        />
        <Select
          label="Use case"
          hideLabel
          className="md:w-44"
          options={[{ value: ALL, label: 'All use cases' }, ...optionsOf(useCases)]}
          value={useCase ?? ALL}
          onChange={(value) => change({ useCase: value === ALL ? undefined : value })}
        />
        <Select
          label="Phase"
          hideLabel
          className="md:w-36"
          options={[
            { value: ALL, label: 'All phases' },
            ...phases.map((value) => ({ value, label: phaseLabels[value] })),
          ]}
          value={phase ?? ALL}
          onChange={(value) => change({ phase: value === ALL ? undefined : value })}
        />
        <p role="status" className="col-span-2 text-muted md:ml-auto">
          {projects.data && `Displaying ${formatCount(projects.data.hits, 'project')}`}
        </p>
      </div>
      <QueryState query={projects} errorTitle="Error loading projects" skeleton={<GridSkeleton />}>
        {({ results, hits }) =>
          results.length === 0 ? (
            <NoProjects
              party={party}
              onClear={isNarrowed ? () => change({ query: '', useCase: '', phase: '' }) : undefined}
            />
          ) : (
            <>
              <div className={GRID}>
                {results.map((project) => (
                  <ProjectTile key={project.id} project={project} menu={renderMenu(project)} />
                ))}
              </div>
              <Pagination
                page={page}
                pageCount={countPages(hits, PAGE_SIZE)}
                onChange={(next) => change({ page: String(next) })}
              />
            </>
          )
        }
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
      {onClear ? 'None matches these filters.' : firstStep.text}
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
