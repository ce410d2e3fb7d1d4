import type { Asset, License } from '@licet/sdk';
import { useSearchAssets } from '@licet/sdk/react';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { CheckboxGroup } from '../../ui/checkbox';
import { SearchField } from '../../ui/search-field';
import { QueryState } from '../../ui/states';
import { FieldGroup } from './schedule-parts';

const SHOWN = 6;

type Named = Pick<Asset, 'id' | 'title'>;

export interface AssetChanges {
  added: Named[];
  /** Held assets that move to their newest version. */
  updated: string[];
  removed: string[];
}

interface AmendmentAssetsProps {
  license: License;
  /** A successor can only drop assets. */
  canAdd: boolean;
  value: AssetChanges;
  onChange: (value: AssetChanges) => void;
}

export function AmendmentAssets({ license, canAdd, value, onChange }: AmendmentAssetsProps): ReactElement {
  const held = license.assets.filter(({ status }) => status === 'Approved');
  const outdated = held.filter(
    ({ assetId, assetVersion, latestVersion }) => latestVersion > assetVersion && !value.removed.includes(assetId),
  );

  return (
    <FieldGroup legend="Assets">
      <CheckboxGroup
        label="Keep"
        options={held.map(({ assetId, title }) => ({ value: assetId, label: title }))}
        value={held.map(({ assetId }) => assetId).filter((id) => !value.removed.includes(id))}
        onChange={(kept) =>
          onChange({
            added: value.added,
            updated: value.updated.filter((id) => kept.includes(id)),
            removed: held.map(({ assetId }) => assetId).filter((id) => !kept.includes(id)),
          })
        }
      />
      {canAdd && outdated.length > 0 && (
        <CheckboxGroup
          label="Move to the newest version"
          options={outdated.map(({ assetId, title, assetVersion, latestVersion }) => ({
            value: assetId,
            label: `${title}: version ${assetVersion} to ${latestVersion}`,
          }))}
          value={value.updated}
          onChange={(ids) => onChange({ ...value, updated: ids })}
        />
      )}
      {canAdd && (
        <AssetPicker license={license} value={value.added} onChange={(added) => onChange({ ...value, added })} />
      )}
    </FieldGroup>
  );
}

interface AssetPickerProps {
  license: License;
  value: Named[];
  onChange: (assets: Named[]) => void;
}

function AssetPicker({ license, value, onChange }: AssetPickerProps): ReactElement {
  const { licensor, useCase, assets } = license;
  const [search, setSearch] = useState('');
  const held = assets.filter(({ status }) => status === 'Approved').map(({ assetId }) => assetId);
  const found = useSearchAssets(
    {
      search: search.trim() || undefined,
      owner: licensor.id,
      useCase: [useCase],
      count: Math.min(SHOWN + held.length, 100),
    },
    { query: { placeholderData: keepPreviousData } },
  );

  return (
    <div className="flex flex-col gap-2">
      <QueryState query={found} errorTitle="Error loading assets" compact>
        {({ results }) => {
          const offered = results.filter(({ id }) => !held.includes(id)).slice(0, SHOWN);
          // What is ticked stays in the list through another search.
          const listed = [...value.filter(({ id }) => !offered.some((asset) => asset.id === id)), ...offered];
          return (
            <CheckboxGroup
              label="Add"
              description={
                offered.length === 0 && `No other assets of ${licensor.displayName} were found for ${useCase}.`
              }
              options={listed.map(({ id, title }) => ({ value: id, label: title }))}
              value={value.map(({ id }) => id)}
              onChange={(ids) => onChange(listed.filter(({ id }) => ids.includes(id)))}
            />
          );
        }}
      </QueryState>
      {/* Enter searches, and must not also send the proposal. */}
      <div
        onKeyDownCapture={(event) =>
          event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
        }
      >
        <SearchField label="Find more assets" value={search} onSearch={setSearch} />
      </div>
    </div>
  );
}
