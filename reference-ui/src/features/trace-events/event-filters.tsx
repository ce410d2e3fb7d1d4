import type { Project } from '@licet/sdk';
import { SlidersHorizontal, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { formatUtc } from '../../lib/event-totals';
import { useUrlState } from '../../lib/url-state';
import { Button } from '../../ui/button';
import { DayField } from '../../ui/day-field';
import { FilterSelect } from '../../ui/filter-select';
import type { Option } from '../../ui/option';
import { SearchField } from '../../ui/search-field';
import { narrowingNames, type Filters } from './filters';

const TYPES: Option[] = [
  { value: 'revenue', label: 'Revenue' },
  { value: 'usage', label: 'Usage' },
];
const STATES: Option[] = [
  { value: 'false', label: 'Counted' },
  { value: 'true', label: 'Voided' },
];

interface Choices {
  assets: Option[];
  licenses: Option[];
}

function choicesOf({ licenses, role }: Project): Choices {
  const titles = new Map(
    licenses.flatMap(({ assets }) => assets.map(({ assetId, title }) => [assetId, title] as const)),
  );
  return {
    assets: [...titles].map(([value, label]) => ({ value, label })),
    licenses: licenses.map(({ id, licensor, licensee, status }) => ({
      value: id,
      label: `${(role === 'Licensee' ? licensor : licensee).displayName} (${status})`,
    })),
  };
}

export function EventFilterBar({ project, filters }: { project: Project; filters: Filters }): ReactElement {
  const [, change] = useUrlState();
  const [showsMore, setShowsMore] = useState(false);
  const choices = choicesOf(project);
  const search = (name: 'platform' | 'territory' | 'currency', label: string, placeholder: string): ReactElement => (
    <SearchField
      label={label}
      placeholder={placeholder}
      value={filters[name] ?? ''}
      onSearch={(text) => change({ [name]: name === 'platform' ? text : text.toUpperCase() })}
    />
  );

  return (
    <div className="mb-5 flex flex-col gap-3">
      <div className="grid grid-cols-2 gap-2 md:flex">
        <SearchField
          label="Find an event by its ID"
          value={filters.eventId ?? ''}
          onSearch={(eventId) => change({ eventId })}
          className="col-span-2 md:w-72"
        />
        <FilterSelect
          label="Type"
          anyLabel="All types"
          className="md:w-36"
          options={TYPES}
          value={filters.type}
          onChange={(type) => change({ type })}
        />
        <FilterSelect
          label="State"
          anyLabel="All states"
          className="md:w-36"
          options={STATES}
          value={filters.voided?.toString()}
          onChange={(voided) => change({ voided })}
        />
        <Button
          icon={SlidersHorizontal}
          className="col-span-2"
          aria-expanded={showsMore}
          onPress={() => setShowsMore(!showsMore)}
        >
          More filters
        </Button>
      </div>
      {showsMore && (
        <div className="grid grid-cols-1 items-end gap-3 rounded-card bg-sunken p-4 sm:grid-cols-2 xl:grid-cols-4">
          <DayField label="From (UTC)" value={filters.occurredFrom} onChange={(day) => change({ occurredFrom: day })} />
          <DayField label="To (UTC)" value={filters.occurredTo} onChange={(day) => change({ occurredTo: day })} />
          <FilterSelect
            label="Asset"
            anyLabel="All assets"
            options={choices.assets}
            value={filters.assetId}
            onChange={(assetId) => change({ assetId })}
          />
          <FilterSelect
            label="License"
            anyLabel="All licenses"
            options={choices.licenses}
            value={filters.licenseId}
            onChange={(licenseId) => change({ licenseId, billed: undefined })}
          />
          {search('platform', 'Platform', 'Platform, as reported')}
          {search('territory', 'Territory', 'Territory, such as US')}
          {search('currency', 'Currency', 'Currency, such as USD')}
        </div>
      )}
      <FiltersInForce filters={filters} choices={choices} />
    </div>
  );
}

/** A link from a statement or a report sets filters that have no field, so each shows here and can be lifted. */
function FiltersInForce({ filters, choices }: { filters: Filters; choices: Choices }): ReactElement | null {
  const [, change] = useUrlState();
  const nameIn = (options: Option[], id?: string): string | undefined =>
    id && (options.find(({ value }) => value === id)?.label ?? id);
  const say = (prefix: string, value?: string | number): string | undefined =>
    value === undefined ? undefined : `${prefix} ${value}`;
  const chips = Object.entries({
    licenseId: say('License:', nameIn(choices.licenses, filters.licenseId)),
    billed: filters.billed && 'Billed revenue',
    assetId: say('Asset:', nameIn(choices.assets, filters.assetId)),
    platform: say('Platform:', filters.platform),
    territory: say('Territory:', filters.territory),
    currency: say('Currency:', filters.currency),
    occurredFrom: say('From', formatEdge(filters.occurredFrom)),
    occurredTo: say('To', formatEdge(filters.occurredTo)),
    importId: filters.importId && 'From one import',
    voidId: filters.voidId && 'Taken by one void',
    asOfRevision: filters.asOfRevision !== undefined && 'As they stood at the time',
    sinceRevision: filters.sinceRevision !== undefined && 'Only later changes',
  }).filter(([, label]) => label);
  if (chips.length === 0) return null;

  const lift = (...names: string[]): void => change(Object.fromEntries(names.map((name) => [name, undefined])));
  return (
    <div role="group" aria-label="Filters in force" className="flex flex-wrap gap-2">
      {chips.map(([name, label]) => (
        <Button
          key={name}
          size="sm"
          className="max-w-full"
          onPress={() => (name === 'licenseId' ? lift(name, 'billed') : lift(name))}
        >
          <span className="sr-only">Remove filter</span>
          <span className="truncate">{label}</span>
          <X className="text-muted" />
        </Button>
      ))}
      <Button size="sm" variant="ghost" onPress={() => lift(...narrowingNames(filters))}>
        Clear filters
      </Button>
    </div>
  );
}

function formatEdge(edge: string | undefined): string | undefined {
  if (edge === undefined || Number.isNaN(Date.parse(edge))) return edge;
  return /^\d{4}-\d\d-\d\d$/.test(edge) ? formatDate(edge) : formatUtc(edge);
}
