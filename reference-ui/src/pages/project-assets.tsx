import type { Project } from '@licet/sdk';
import { useSearchAssets } from '@licet/sdk/react';
import { Images } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { AssetCard } from '../features/assets/asset-card';
import { AssetGrid, AssetGridSkeleton } from '../features/assets/asset-grid';
import { DownloadAssetsButton } from '../features/downloads/download-assets';
import { LicensedAssets } from '../features/licenses/licensed-assets';
import { AddToProjectButton } from '../features/projects/add-to-project';
import { SelectAsset, SelectionBar, useAssetSelection } from '../features/projects/asset-selection';
import { ASSET_SORTS, findAssets, type AssetSort } from '../features/projects/find-assets';
import { fits } from '../features/projects/project-fit';
import { RemoveAssetsButton } from '../features/projects/remove-assets';
import { usePager, whilePaging } from '../lib/use-pager';
import { Badge } from '../ui/badge';
import { Section } from '../ui/card';
import { Pagination } from '../ui/pagination';
import { SearchField } from '../ui/search-field';
import { Select } from '../ui/select';
import { EmptyState, QueryState } from '../ui/states';
import { Tabs } from '../ui/tabs';

const PAGE_SIZE = 100;

interface TabProps {
  project: Project;
  search: string;
  sort: AssetSort;
}

export function ProjectAssets({ project }: { project: Project }): ReactElement {
  const [tab, setTab] = useState('added');
  const [search, setSearch] = useState('');
  const [sortName, setSortName] = useState<AssetSort['value']>('newest');
  const sort = ASSET_SORTS.find(({ value }) => value === sortName) ?? ASSET_SORTS[0];
  const tabs = [
    { value: 'added', label: 'Added', count: project.assets.length },
    ...(project.allowedActions.includes('addAsset') ? [{ value: 'available', label: 'Available' }] : []),
  ];

  return (
    <Section
      title="Project Assets"
      className="mt-5"
      actions={
        <div className="grid grid-cols-[minmax(0,14rem)_9rem] gap-2">
          <SearchField
            label="Search assets"
            placeholder="Search"
            value={search}
            onSearch={setSearch}
            isInstant={tab === 'added'}
          />
          <Select label="Sort assets" hideLabel options={ASSET_SORTS} value={sortName} onChange={setSortName} />
        </div>
      }
    >
      <Tabs label="Project assets" tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'added' ? (
          <Added project={project} search={search} sort={sort} />
        ) : (
          <Available key={`${sortName} ${search}`} project={project} search={search} sort={sort} />
        )}
      </Tabs>
    </Section>
  );
}

function Added({ project, search, sort }: TabProps): ReactElement {
  const shown = findAssets(project.assets, search, sort);
  const selection = useAssetSelection(shown);
  if (shown.length === 0) {
    const title = project.assets.length > 0 ? 'No assets match this search' : 'No assets are licensed to this project';
    return <EmptyState compact icon={Images} title={title} />;
  }
  if (project.role === 'Licensor') return <LicensedAssets assets={shown} />;
  return (
    <>
      <SelectionBar selection={selection}>
        <DownloadAssetsButton
          size="sm"
          aria-label="Download selected"
          projectId={project.id}
          assets={selection.selected}
        >
          Download
        </DownloadAssetsButton>
        {project.allowedActions.includes('addAsset') && <RemoveAssetsButton assets={selection.selected} />}
      </SelectionBar>
      <LicensedAssets assets={shown} renderCorner={(asset) => <SelectAsset asset={asset} selection={selection} />} />
    </>
  );
}

function Available({ project, search, sort: { sortField, sortOrder } }: TabProps): ReactElement {
  const pager = usePager(PAGE_SIZE);
  const words = search.replaceAll(',', ' ').trim();
  const assets = useSearchAssets(
    { search: words || undefined, matchWords: 'any', project: project.id, sortField, sortOrder, ...pager.slice },
    whilePaging,
  );
  return (
    <QueryState query={assets} errorTitle="Error loading assets" skeleton={<AssetGridSkeleton count={6} />} compact>
      {({ results, ...list }) =>
        results.length === 0 ? (
          <EmptyState
            compact
            icon={Images}
            title={words ? 'No assets match this search' : `No assets found for ${project.useCase}`}
          />
        ) : (
          <>
            <AssetGrid>
              {results.map((asset) => (
                <AssetCard
                  key={asset.id}
                  asset={asset}
                  badge={
                    project.assets.some(({ assetId }) => assetId === asset.id) && <Badge tone="success">Added</Badge>
                  }
                  action={
                    asset.allowedActions.includes('license') &&
                    fits(project, asset) && <AddToProjectButton asset={asset} project={project} compact />
                  }
                />
              ))}
            </AssetGrid>
            <Pagination {...pager.over(list)} />
          </>
        )
      }
    </QueryState>
  );
}
