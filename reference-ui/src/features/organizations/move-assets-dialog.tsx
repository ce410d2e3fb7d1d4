import type { Organization } from '@licet/sdk';
import { useMoveAssets, useSearchOwnedAssets } from '@licet/sdk/react';
import { Images } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { formatCount } from '../../lib/numbers';
import { usePager, whilePaging } from '../../lib/use-pager';
import { AssetArtwork } from '../../ui/asset-artwork';
import { Checkbox } from '../../ui/checkbox';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { Pagination } from '../../ui/pagination';
import { SearchField } from '../../ui/search-field';
import { EmptyState, QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';

const PAGE_SIZE = 10;

interface MoveAssetsDialogProps {
  organization: Organization;
  onClose: () => void;
}

export function MoveAssetsDialog({ organization: { id, displayName }, onClose }: MoveAssetsDialogProps): ReactElement {
  const [search, setSearch] = useState('');
  const pager = usePager(PAGE_SIZE);
  const [assetIds, setAssetIds] = useState<string[]>([]);
  const assets = useSearchOwnedAssets({ search: search || undefined, ...pager.slice }, whilePaging);
  const move = useMoveAssets();
  const chosen = formatCount(assetIds.length, 'asset');

  function toggle(assetId: string, isChosen: boolean): void {
    setAssetIds((ids) => (isChosen ? [...ids, assetId] : ids.filter((other) => other !== assetId)));
  }

  function narrow(words: string): void {
    setSearch(words);
    pager.turnTo(1);
  }

  function finish(): void {
    toast.success(`${chosen} moved to ${displayName}`);
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!move.isPending}
      size="lg"
      title={`Move assets to ${displayName}`}
      description="They become the organization’s for good, even if you leave it. An asset under a live license cannot move."
    >
      <SearchField label="Search your assets" value={search} onSearch={narrow} />
      <QueryState query={assets} errorTitle="Error loading your assets" compact>
        {({ results, ...list }) =>
          results.length === 0 ? (
            <EmptyState icon={Images} title={search ? 'No assets match' : 'You have no personal assets'} compact />
          ) : (
            <div>
              <div className="grid grid-cols-1 gap-x-6 gap-y-1 sm:grid-cols-2 [&_label]:items-center">
                {results.map((asset) => (
                  <Checkbox
                    key={asset.id}
                    isSelected={assetIds.includes(asset.id)}
                    onChange={(isChosen) => toggle(asset.id, isChosen)}
                  >
                    <AssetArtwork
                      type={asset.type}
                      previews={asset.previews}
                      size="sm"
                      className="size-11 shrink-0 rounded-control"
                    />
                    <span className="min-w-0 wrap-anywhere">{asset.title}</span>
                  </Checkbox>
                ))}
              </div>
              <Pagination {...pager.over(list)} />
            </div>
          )
        }
      </QueryState>
      {move.isError && <Notice tone="danger">{errorMessage(move.error)}</Notice>}
      <SubmitActions
        onCancel={onClose}

        unavailable={assetIds.length === 0 && 'Choose at least one asset.'}
        isPending={move.isPending}
        onPress={() => move.mutate({ id, data: { assetIds } }, { onSuccess: finish })}
      >
        Move {assetIds.length > 0 ? chosen : 'assets'}
      </SubmitActions>
    </Dialog>
  );
}
