import type { AccountRow } from '../../platform/database/tables/accounts';
import type { PropertyRow } from '../../platform/database/tables/assets';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { loadAccounts, presentAccount } from '../accounts/present';
import { inMarketplace } from '../discovery/marketplace-assets';
import { whereNamed } from '../discovery/where-named';

const BY_NAME = { column: 'name_key', direction: 'asc', defaultCount: 100 } as const;

export const listAssetOwners: Handler<'listAssetOwners'> = async ({ db, query }) => {
  const owners = db('accounts').where(inMarketplace(db, 'owner_id', 'accounts.id'));
  if (query.type) owners.where({ type: query.type });
  if (query.owner) owners.where({ id: query.owner });
  whereNamed(owners, query.search);
  const page = await readPage<AccountRow>(db, owners, { table: 'accounts', ...BY_NAME }, query);
  return { ...page, results: page.results.map((owner) => ({ key: owner.id, ...presentAccount(owner) })) };
};

export const listAssetProperties: Handler<'listAssetProperties'> = async ({ db, actor, query }) => {
  const ownAssets = db('assets').where({ owner_id: actor.accountId }).whereRaw('assets.property_id = properties.id');
  const properties = db('properties').where((seen) => {
    seen
      .where(inMarketplace(db, 'property_id', 'properties.id'))
      .orWhere((own) => void own.where('properties.owner_id', actor.accountId).whereExists(ownAssets));
  });
  if (query.owner) properties.where('properties.owner_id', query.owner);
  whereNamed(properties, query.search);
  const page = await readPage<PropertyRow>(db, properties, { table: 'properties', ...BY_NAME }, query);
  const account = await loadAccounts(
    db,
    page.results.map((property) => property.owner_id),
  );
  return { ...page, results: page.results.map(({ id, name, owner_id }) => ({ id, name, owner: account(owner_id) })) };
};
