// Rows by their ids, whoever may see them: for what a row that the caller may see refers to.
import { type Lookups, prepareLookups } from './lookup';
import type { AccountRow } from './tables/accounts';
import type { AssetRow, PropertyRow } from './tables/assets';
import type { ProjectRow } from './tables/licenses';

function rowsOf<Row extends { id: string }>(table: string): Lookups<Row> {
  return prepareLookups<Row>('id', (db, ids) => db(table).whereIn('id', ids));
}

export const accountsById = rowsOf<AccountRow>('accounts');
export const assetsById = rowsOf<AssetRow>('assets');
export const projectsById = rowsOf<ProjectRow>('projects');
export const propertiesById = rowsOf<PropertyRow>('properties');
