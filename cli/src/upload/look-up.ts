import type { AssetLookup, Licet } from '@licet/sdk';
import { type KnownAsset, toKnown } from './entry';
import { patiently } from '../patiently';

const PER_REQUEST = 1000;

/** The caller's assets that match any of the values. Those of one value come oldest first. */
export async function lookUp(licet: Licet, by: keyof AssetLookup, values: string[]): Promise<KnownAsset[]> {
  const distinct = [...new Set(values)];
  const found = new Map<string, KnownAsset>();
  for (let start = 0; start < distinct.length; start += PER_REQUEST) {
    const { results } = await patiently(() =>
      licet.assets.lookup({ [by]: distinct.slice(start, start + PER_REQUEST) }),
    );
    for (const asset of results) found.set(asset.id, toKnown(asset));
  }
  return [...found.values()];
}
