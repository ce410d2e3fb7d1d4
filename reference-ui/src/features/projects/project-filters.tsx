import { Phase, ProjectStatus, type ListLicenseeProjectsParams } from '@licet/sdk';
import { useGetConfiguration } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useUrlState } from '../../lib/url-state';
import { FilterSelect } from '../../ui/filter-select';
import { phaseLabels } from '../../ui/license-status';
import { optionsOf } from '../../ui/option';
import { SearchField } from '../../ui/search-field';
import { Select } from '../../ui/select';

const phases = Object.values(Phase);
const statuses = Object.values(ProjectStatus);

/** What the address asks for, as the list call's parameters. */
export function useProjectFilters(): Pick<ListLicenseeProjectsParams, 'query' | 'useCase' | 'status' | 'phase'> {
  const [url] = useUrlState();
  const useCase = url.get('useCase')?.slice(0, 60);
  const status = statuses.find((known) => known === url.get('status') && known !== 'Active');
  const phase = phases.find((known) => known === url.get('phase'));
  return {
    query: url.get('query')?.slice(0, 200) || undefined,
    useCase: useCase ? [useCase] : undefined,
    status: status && [status],
    phase: phase && [phase],
  };
}

export function ProjectFilters(): ReactElement {
  const [, change] = useUrlState();
  const { query = '', useCase = [], status, phase } = useProjectFilters();
  // The operator may have retired the use case that the address names.
  const useCases = new Set([...(useGetConfiguration().data?.useCases ?? []), ...useCase]);
  return (
    <>
      <SearchField
        label="Filter by keyword"
        value={query}
        searchesOnPause
        onSearch={(text) => change({ query: text })}
        className="col-span-2 md:w-64"
      />
      <FilterSelect
        label="Use case"
        anyLabel="All use cases"
        className="md:w-40"
        options={optionsOf([...useCases])}
        value={useCase[0]}
        onChange={(value) => change({ useCase: value })}
      />
      <Select
        label="Status"
        hideLabel
        className="md:w-32"
        options={optionsOf(statuses)}
        value={status?.[0] ?? 'Active'}
        onChange={(value) => change({ status: value === 'Active' ? undefined : value })}
      />
      <FilterSelect
        label="Phase"
        anyLabel="All phases"
        className="md:w-36"
        options={phases.map((value) => ({ value, label: phaseLabels[value] }))}
        value={phase?.[0]}
        onChange={(value) => change({ phase: value })}
      />
    </>
  );
}
