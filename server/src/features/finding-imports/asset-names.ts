import { groupBy } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { AssetRow } from '../../platform/database/tables/assets';

type Named = Pick<AssetRow, 'id' | 'title'>;

/** Several only for a title that they share. */
export type AssetsNamed = (name: string) => Named[];

const titleKey = (title: string): string => title.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');

/** Looks an owner's assets up by id, then by external id, then by title. */
export async function assetNamesOf(db: Queryable, ownerId: string): Promise<AssetsNamed> {
  const assets = await db('assets').where({ owner_id: ownerId }).select('id', 'external_id', 'title');
  const ids = groupBy(assets, ({ id }) => id);
  const externalIds = groupBy(assets, ({ external_id }) => external_id ?? '');
  const titles = groupBy(assets, ({ title }) => titleKey(title));
  return (name) => ids.get(name) ?? externalIds.get(name) ?? titles.get(titleKey(name)) ?? [];
}
