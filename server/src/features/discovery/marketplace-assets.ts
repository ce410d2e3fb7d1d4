import type { Knex } from 'knex';
import { assetsOfEnabledOwners, listedAssets } from '../../access/visibility';
import type { Queryable } from '../../platform/database/connection';

/** Every list, count and preview of discovery starts here. */
export function marketplaceAssets(db: Queryable): Knex.QueryBuilder {
  return db('assets').where(listedAssets).where(assetsOfEnabledOwners);
}

/**
 * Keeps the rows whose `outer` column names an asset in the marketplace, or its owner or property. It is a scalar
 * subquery because MySQL may turn EXISTS into a join that starts from all the assets.
 */
export function inMarketplace(db: Queryable, column: 'id' | 'owner_id' | 'property_id', outer: string): Knex.Raw {
  const first = marketplaceAssets(db)
    .whereRaw('?? = ??', [`assets.${column}`, outer])
    .select('assets.id')
    .limit(1);
  return db.raw('? is not null', [first]);
}
