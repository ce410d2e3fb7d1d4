import type { LicensedAsset } from '@licet/sdk';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Checkbox } from '../../ui/checkbox';

export interface AssetSelection {
  selectable: LicensedAsset[];
  selected: LicensedAsset[];
  select: (assets: LicensedAsset[]) => void;
}

/** Only what is shown counts as selected, so an action never reaches an asset that a search has hidden. */
export function useAssetSelection(shown: LicensedAsset[]): AssetSelection {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const selectable = shown.filter(({ status }) => status !== 'Revoked' && status !== 'Denied');
  return {
    selectable,
    selected: selectable.filter(({ assetId }) => ids.has(assetId)),
    select: (assets) => setIds(new Set(assets.map(({ assetId }) => assetId))),
  };
}

export function SelectAsset({ asset, selection }: { asset: LicensedAsset; selection: AssetSelection }): ReactElement {
  const { selectable, selected, select } = selection;
  return (
    <div className="drop-shadow-[0_0_1.5px_var(--color-surface)]">
      <Checkbox
        isDisabled={!selectable.includes(asset)}
        isSelected={selected.includes(asset)}
        onChange={(isTicked) => select(isTicked ? [...selected, asset] : selected.filter((other) => other !== asset))}
      >
        <span className="sr-only">Select {asset.title}</span>
      </Checkbox>
    </div>
  );
}

/** `children` are the actions on the selection. */
export function SelectionBar({
  selection,
  children,
}: {
  selection: AssetSelection;
  children: ReactNode;
}): ReactElement {
  const { selectable, selected, select } = selection;
  return (
    <div className="mb-3 flex min-h-8 flex-wrap items-center justify-between gap-y-2 sm:gap-x-3 sm:pl-5.75">
      <Checkbox
        isDisabled={selectable.length === 0}
        isSelected={selected.length > 0 && selected.length === selectable.length}
        onChange={(isTicked) => select(isTicked ? selectable : [])}
      >
        Select all
      </Checkbox>
      <p role="status" className="mr-auto text-muted max-sm:sr-only">
        {selected.length > 0 && `${selected.length} selected`}
      </p>
      <div className="flex gap-1.5">{children}</div>
    </div>
  );
}
