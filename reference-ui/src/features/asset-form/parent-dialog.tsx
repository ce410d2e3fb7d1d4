import type { Asset, AssetList, SearchAssetsParams } from '@licet/sdk';
import { useSearchOwnedAssets } from '@licet/sdk/react';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { usePermission } from '../../lib/session';
import { AssetArtwork } from '../../ui/asset-artwork';
import { Dialog } from '../../ui/dialog';
import { SearchField } from '../../ui/search-field';
import { QueryState } from '../../ui/states';
import { useLicensedAssets } from '../../lib/use-licensed-assets';

const SHOWN = 6;

interface ParentDialogProps {
  childId: string | undefined;
  onChoose: (parentId: string) => void;
  onClose: () => void;
}

export function ParentDialog({ childId, onChoose, onClose }: ParentDialogProps): ReactElement {
  const [search, setSearch] = useState('');
  const seesLicenses = usePermission('licenses:read');
  // One more than is shown, because the child may be among them.
  const params = { search: search.trim() || undefined, count: SHOWN + 1 };
  const owned = useSearchOwnedAssets(params, { query: { placeholderData: keepPreviousData } });
  const choice: Choice = {
    childId,
    onChoose(parentId) {
      onChoose(parentId);
      onClose();
    },
  };

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      size="lg"
      title="Choose a parent"
      description="One of your own assets, or one that you license. Work that builds on another owner’s needs their approval to be Public."
    >
      <SearchField label="Search your assets" value={search} onSearch={setSearch} isInstant />
      <Candidates title="Owned" query={owned} {...choice} />
      {seesLicenses && <LicensedCandidates params={params} {...choice} />}
    </Dialog>
  );
}

type Choice = Omit<ParentDialogProps, 'onClose'>;

function LicensedCandidates({ params, ...choice }: Choice & { params: SearchAssetsParams }): ReactElement {
  return <Candidates title="Licensed" query={useLicensedAssets(params)} {...choice} />;
}

interface CandidatesProps extends Choice {
  title: string;
  query: UseQueryResult<AssetList, unknown>;
}

function Candidates({ title, query, childId, onChoose }: CandidatesProps): ReactElement {
  return (
    <section aria-label={title}>
      <h3 className="eyebrow mb-2 font-sans">{title}</h3>
      <QueryState query={query} errorTitle="Error loading assets" compact>
        {({ results, next }) => {
          const others = results.filter(({ id }) => id !== childId);
          if (others.length === 0) return <p className="text-muted">No assets found</p>;
          return (
            <>
              <div className="-mx-2 grid grid-cols-1 sm:grid-cols-2">
                {others.slice(0, SHOWN).map((asset) => (
                  <Button
                    key={asset.id}
                    onPress={() => onChoose(asset.id)}
                    className="flex cursor-pointer rounded-control p-2 text-left hover:bg-sunken"
                  >
                    <AssetSummary asset={asset} />
                  </Button>
                ))}
              </div>
              {(next || others.length > SHOWN) && <p className="mt-1 text-xs text-muted">Search to find the others.</p>}
            </>
          );
        }}
      </QueryState>
    </section>
  );
}

export function AssetSummary({ asset: { type, previews, title, owner } }: { asset: Asset }): ReactElement {
  return (
    <div className="flex min-w-0 flex-1 items-center gap-3">
      <AssetArtwork type={type} previews={previews} size="sm" className="h-12 w-16 shrink-0 rounded-control" />
      <div className="min-w-0">
        <p className="truncate font-semibold">{title}</p>
        <p className="truncate text-muted">
          {type} by {owner.displayName}
        </p>
      </div>
    </div>
  );
}
