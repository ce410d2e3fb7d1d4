import { AssetType, Visibility } from '@licet/sdk';
import { useGetConfiguration, useListAssetOwners } from '@licet/sdk/react';
import { type ReactElement, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { useFlags } from '../../lib/flags';
import { Checkbox, CheckboxGroup } from '../../ui/checkbox';
import { lazyPart } from '../../ui/lazy-part';
import { optionsOf } from '../../ui/option';
import { Select } from '../../ui/select';
import { QueryState } from '../../ui/states';
import { OptionPicker } from './option-picker';
import type { AssetFilterState } from './use-asset-filters';

const OwnerOptions = lazyPart(async () => ({ default: (await import('./filter-options')).OwnerOptions }));
const PropertyOptions = lazyPart(async () => ({ default: (await import('./filter-options')).PropertyOptions }));

type FilterProps = Pick<AssetFilterState, 'filters' | 'change'>;

export function OwnerFilter({ filters: { owner }, change }: FilterProps): ReactElement {
  const chosen = useListAssetOwners({ owner }, { query: { enabled: Boolean(owner) } }).data?.results[0];
  return (
    <Clearable name="IP Owner" isSet={Boolean(owner)} onClear={() => change({ owner: undefined })}>
      <OptionPicker label="IP Owner" placeholder="Anyone" chosen={owner && (chosen?.displayName ?? 'One owner')}>
        {(close) => (
          <OwnerOptions
            value={owner ? [owner] : []}
            onChange={([next]) => {
              close();
              change({ owner: next });
            }}
          />
        )}
      </OptionPicker>
    </Clearable>
  );
}

export function PropertyFilter({ filters, change, owner }: FilterProps & { owner: string | undefined }): ReactNode {
  const names = filters.propertyNames;
  // A filter that came in by a link stays in sight, whatever the flag says.
  if (!useFlags()?.asset_properties && names.length === 0) return null;
  return (
    <Clearable name="Properties" isSet={names.length > 0} onClear={() => change({ propertyNames: [] })}>
      <OptionPicker
        label="Properties"
        placeholder="Any"
        chosen={names.length > 1 ? `${names.length} properties` : names[0]}
      >
        {() => <PropertyOptions owner={owner} value={names} onChange={(propertyNames) => change({ propertyNames })} />}
      </OptionPicker>
    </Clearable>
  );
}

export function ArchivedFilter({ filters, change }: FilterProps): ReactElement {
  return (
    <Checkbox isSelected={filters.archived} onChange={(archived) => change({ archived })}>
      Archived only
    </Checkbox>
  );
}

export function VisibilityFilter({ filters, change }: FilterProps): ReactElement {
  return (
    <Clearable name="Visibility" isSet={Boolean(filters.visibility)} onClear={() => change({ visibility: undefined })}>
      <Select
        label="Visibility"
        placeholder="Any"
        options={optionsOf(Object.values(Visibility))}
        value={filters.visibility ?? null}
        onChange={(visibility) => change({ visibility })}
      />
    </Clearable>
  );
}

export function CatalogueFilters({ filters, change }: FilterProps): ReactElement {
  const configuration = useGetConfiguration();
  return (
    <QueryState query={configuration} errorTitle="Error loading filters" compact>
      {({ useCases, flags, assetFormats }) => (
        <>
          <Clearable name="Asset Type" isSet={filters.type.length > 0} onClear={() => change({ type: [] })}>
            <CheckboxGroup
              label="Asset Type"
              columns
              options={Object.values(AssetType).map((type) => ({
                value: type,
                label: type,
                isDisabled: !flags.asset_types.includes(type) || !assetFormats.some((format) => format.type === type),
              }))}
              value={filters.type}
              onChange={(type) => change({ type })}
              className="lg:[&>div]:grid-cols-[auto_auto]"
            />
          </Clearable>
          <Clearable name="Use Case" isSet={filters.useCase.length > 0} onClear={() => change({ useCase: [] })}>
            <CheckboxGroup
              label="Use Case"
              columns
              options={optionsOf(useCases)}
              value={filters.useCase}
              onChange={(useCase) => change({ useCase })}
            />
          </Clearable>
        </>
      )}
    </QueryState>
  );
}

interface ClearableProps {
  name: string;
  isSet: boolean;
  onClear: () => void;
  children: ReactNode;
}

function Clearable({ name, isSet, onClear, children }: ClearableProps): ReactElement {
  return (
    <div className="relative">
      {children}
      {isSet && (
        <Button aria-label={`Clear ${name}`} onPress={onClear} className="link absolute -top-0.5 right-0 h-6 text-xs">
          Clear
        </Button>
      )}
    </div>
  );
}
