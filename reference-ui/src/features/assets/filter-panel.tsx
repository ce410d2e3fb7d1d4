import { AssetType, Visibility } from '@licet/sdk';
import { useGetConfiguration, useListAssetOwners } from '@licet/sdk/react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { CheckboxGroup } from '../../ui/checkbox';
import { optionsOf } from '../../ui/option';
import { Select } from '../../ui/select';
import { QueryState } from '../../ui/states';
import type { AssetFilterState } from './use-asset-filters';

type FilterProps = Pick<AssetFilterState, 'filters' | 'change'>;

export function OwnerFilter({ filters, change }: FilterProps): ReactElement {
  const owners = useListAssetOwners({ count: 100 });
  const options = owners.data?.results.map(({ key, displayName }) => ({ value: key, label: displayName })) ?? [];
  return (
    <Clearable name="IP Owner" isSet={Boolean(filters.owner)} onClear={() => change({ owner: undefined })}>
      <Select
        label="IP Owner"
        placeholder={filters.owner ? 'One owner' : 'Anyone'}
        options={options}
        value={filters.owner ?? null}
        onChange={(owner) => change({ owner })}
        error={owners.isError ? 'Error loading owners' : undefined}
      />
    </Clearable>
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
          <Clearable name="Use Case" isSet={filters.useCase.length > 0} onClear={() => change({ useCase: [] })}>
            <CheckboxGroup
              label="Use Case"
              columns
              options={optionsOf(useCases)}
              value={filters.useCase}
              onChange={(useCase) => change({ useCase })}
            />
          </Clearable>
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
