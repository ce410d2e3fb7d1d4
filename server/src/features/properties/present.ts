import { may } from '../../access/rules';
import { assetsVisibleTo } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { byId, present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { PropertyRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import { loadAccounts } from '../accounts/present';
import { isListed } from '../assets/listing';
import { presentPreviews } from '../files/previews';

interface Contents {
  id: string;
  asset_count: number;
  cover_id: string | null;
}

const NO_PREVIEW: Schema<'Previews'> = { alignment: { horizontal: 'center', vertical: 'center' } };

function readContents({ db, actor, clock }: Context, properties: PropertyRow[]): Promise<Contents[]> {
  const visible = db('assets')
    .whereRaw('assets.property_id = properties.id')
    .where(assetsVisibleTo(actor.accountId, clock.now()));
  // Public before Private, so that the owner sees the cover that everyone else does.
  const cover = visible
    .clone()
    .whereNotNull('preview_media_id')
    .orderByRaw('archived_at is null desc, visibility desc, assets.created_at desc, assets.id')
    .limit(1);
  return db('properties')
    .whereIn(
      'id',
      properties.map(({ id }) => id),
    )
    .select('id')
    .select(db.raw('? as asset_count', [visible.clone().count()]))
    .select<Contents[]>(db.raw('? as cover_id', [cover.select('assets.id')]));
}

export async function presentProperties(context: Context, properties: PropertyRow[]): Promise<Schema<'Property'>[]> {
  const { db, actor } = context;
  const contents = await readContents(context, properties);
  const contentsOf = byId(contents);
  const covers = byId(
    await db('assets').whereIn(
      'id',
      contents.flatMap(({ cover_id }) => cover_id ?? []),
    ),
  );
  const account = await loadAccounts(
    db,
    properties.map(({ owner_id }) => owner_id),
  );

  return properties.map((property) => {
    const held = contentsOf.get(property.id);
    const assetCount = held?.asset_count ?? 0;
    const cover = covers.get(held?.cover_id ?? '');
    const previews = cover
      ? presentPreviews(context, {
          mediaId: cover.preview_media_id,
          alignment: fromJson(cover.preview_alignment),
          isPublic: isListed(cover),
          isMarked: cover.watermarked_at !== null,
        })
      : NO_PREVIEW;
    const ownersActions: Schema<'PropertyAction'>[] = assetCount === 0 ? ['edit', 'delete'] : ['edit'];
    return {
      id: property.id,
      name: property.name,
      description: property.description,
      owner: account(property.owner_id),
      assetCount,
      previewImageUrl: previews.lg,
      previews,
      createdAt: iso(property.created_at),
      updatedAt: iso(property.updated_at),
      allowedActions: may(actor, 'property.edit', property) ? ownersActions : [],
    };
  });
}

export async function presentProperty(context: Context, property: PropertyRow): Promise<Schema<'Property'>> {
  return present((await presentProperties(context, [property]))[0], 'property');
}
