import type { Asset } from '@licet/sdk';
import { useState } from 'react';
import { toast } from '../../../ui/toast';

/** The most that the server changes in one call. */
const MAX_SELECTED = 100;

export interface Selection {
  assets: Asset[];
  has: (asset: Asset) => boolean;
  set: (assets: Asset[], isSelected: boolean) => void;
  replace: (assets: Asset[]) => void;
}

/** Holds the assets themselves, so that it outlasts the page and the search that showed them. */
export function useSelection(): Selection {
  const [assets, replace] = useState<Asset[]>([]);
  const has = (asset: Asset): boolean => assets.some(({ id }) => id === asset.id);

  function set(changed: Asset[], isSelected: boolean): void {
    const next = isSelected
      ? [...assets, ...changed.filter((asset) => !has(asset))]
      : assets.filter((asset) => !changed.some(({ id }) => id === asset.id));
    if (next.length > MAX_SELECTED) toast.error(`You can select up to ${MAX_SELECTED} assets at once`);
    replace(next.slice(0, MAX_SELECTED));
  }

  return { assets, has, set, replace };
}
