import type { LicensedAsset } from '@licet/sdk';

export const ASSET_SORTS = [
  { value: 'newest', label: 'Newest first', sortField: 'createdAt', sortOrder: 'desc' },
  { value: 'oldest', label: 'Oldest first', sortField: 'createdAt', sortOrder: 'asc' },
  { value: 'title', label: 'Title, A to Z', sortField: 'title', sortOrder: 'asc' },
  { value: 'title-desc', label: 'Title, Z to A', sortField: 'title', sortOrder: 'desc' },
] as const;

export type AssetSort = (typeof ASSET_SORTS)[number];

const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();

/** The assets whose title or description holds any of the words, in order. */
export function findAssets<Asset extends Pick<LicensedAsset, 'title' | 'description' | 'createdAt'>>(
  assets: readonly Asset[],
  search: string,
  { sortField, sortOrder }: AssetSort,
): Asset[] {
  const words = fold(search)
    .split(/[\s,]+/)
    .filter(Boolean);
  const sign = sortOrder === 'asc' ? 1 : -1;
  return assets
    .filter(
      (asset) => words.length === 0 || words.some((word) => fold(`${asset.title} ${asset.description}`).includes(word)),
    )
    .sort((one, other) => sign * one[sortField].localeCompare(other[sortField]));
}
