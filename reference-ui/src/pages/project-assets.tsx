import type { LicensedAsset, Project } from '@licet/sdk';
import { useSearchAssets } from '@licet/sdk/react';
import { keepPreviousData } from '@tanstack/react-query';
import { Images } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { AssetCard } from '../features/assets/asset-card';
import { AssetGrid, AssetGridSkeleton } from '../features/assets/asset-grid';
import { LicensedAssets } from '../features/licenses/licensed-assets';
import { AddToProjectButton } from '../features/projects/add-to-project';
import { fits } from '../features/projects/project-fit';
import { countPages } from '../lib/paging';
import { Badge } from '../ui/badge';
import { Section } from '../ui/card';
import { Pagination } from '../ui/pagination';
import { SearchField } from '../ui/search-field';
import { EmptyState, QueryState } from '../ui/states';
import { Tabs } from '../ui/tabs';

const PAGE_SIZE = 6;

export function ProjectAssets({ project }: { project: Project }): ReactElement {
  const [tab, setTab] = useState('added');
  const [search, setSearch] = useState('');
  const tabs = [
    { value: 'added', label: 'Added', count: project.assets.length },
    ...(project.allowedActions.includes('addAsset') ? [{ value: 'available', label: 'Available' }] : []),
  ];

  return (
    <Section
      title="Project Assets"
      className="mt-5"
      actions={<SearchField label="Search assets" value={search} onSearch={setSearch} isInstant={tab === 'added'} />}
    >
      <Tabs label="Project assets" tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'added' ? (
          <Added assets={project.assets} search={search} />
        ) : (
          <Available key={search} project={project} search={search} />
        )}
      </Tabs>
    </Section>
  );
}

function Added({ assets, search }: { assets: LicensedAsset[]; search: string }): ReactElement {
  const words = search
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const shown = assets.filter(
    ({ title, description }) =>
      words.length === 0 || words.some((word) => `${title} ${description}`.toLowerCase().includes(word)),
  );
  if (shown.length > 0) return <LicensedAssets assets={shown} />;
  return (
    <EmptyState
      compact
      icon={Images}
      title={assets.length > 0 ? 'No assets match this search' : 'No assets are licensed to this project'}
    />
  );
}

function Available({ project, search }: { project: Project; search: string }): ReactElement {
  const [page, setPage] = useState(1);
  const assets = useSearchAssets(
    { search: search.trim() || undefined, project: project.id, count: PAGE_SIZE, from: (page - 1) * PAGE_SIZE },
    { query: { placeholderData: keepPreviousData } },
  );
  return (
    <QueryState
      query={assets}
      errorTitle="Error loading assets"
      skeleton={<AssetGridSkeleton count={PAGE_SIZE} />}
      compact
    >
      {({ results, hits }) =>
        results.length === 0 ? (
          <EmptyState compact icon={Images} title={`No assets found for ${project.useCase}`} />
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
            <Pagination page={page} pageCount={countPages(hits, PAGE_SIZE)} onChange={setPage} />
          </>
        )
      }
    </QueryState>
  );
}
