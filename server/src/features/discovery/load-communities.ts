import type { Knex } from 'knex';
import type { Schema } from '../../platform/api';
import type { AccountRow } from '../../platform/database/tables/accounts';
import type { PropertyRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import { found } from '../../platform/problems';
import { readFlags } from '../operator/flags';
import { inMarketplace } from './marketplace-assets';

export type CommunityKind = Schema<'CommunityKind'>;
export type CommunityRow = AccountRow | PropertyRow;

export const KINDS = {
  owner: { table: 'accounts', follows: 'owner_follows', assetColumn: 'owner_id' },
  property: { table: 'properties', follows: 'property_follows', assetColumn: 'property_id' },
} as const satisfies Record<CommunityKind, object>;

async function isShown({ db }: Context, kind: CommunityKind): Promise<boolean> {
  return kind === 'owner' || (await readFlags(db)).view_properties;
}

/** Follows are a person's own, so an API key has none. */
export async function followedIds(context: Context, kind: CommunityKind): Promise<string[]> {
  const { db, actor } = context;
  if (actor.apiKeyId || !(await isShown(context, kind))) return [];
  return db(KINDS[kind].follows).where({ user_id: actor.userId }).pluck('subject_id');
}

/**
 * A filter for those with an asset in the marketplace. An owner who has none left stays in view of their followers; a
 * property does not, since its name is as private as its assets.
 */
export async function visibleCommunities(
  context: Context,
  kind: CommunityKind,
): Promise<(query: Knex.QueryBuilder) => void> {
  const { table, assetColumn } = KINDS[kind];
  if (!(await isShown(context, kind))) return (query) => void query.whereRaw('1 = 0');
  const kept = kind === 'owner' ? await followedIds(context, kind) : [];
  return (query) => {
    query.where(inMarketplace(context.db, assetColumn, `${table}.id`));
    if (kept.length > 0) query.orWhere((owners) => void owners.whereIn('id', kept).whereNull('disabled_at'));
  };
}

export async function findCommunity(context: Context, kind: CommunityKind, id: string): Promise<CommunityRow> {
  const table: string = KINDS[kind].table;
  const visible = await visibleCommunities(context, kind);
  return found(await context.db(table).where({ id }).where(visible).first<CommunityRow | undefined>(), kind);
}
