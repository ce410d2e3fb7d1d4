import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { byId, groupBy, namesWhere, present } from '../../platform/collections';
import { accountsById, propertiesById } from '../../platform/database/by-id';
import { fromJson } from '../../platform/database/json';
import type { AssetRow, MediaRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import { presentAccount } from '../accounts/present';
import { likedAmong } from '../discovery/liked-among';
import { loadBlockchain } from '../ledger/summaries';
import { productionLicensesFor } from '../licenses/entitled-files';
import { offeredAmong } from '../offers/standing';
import { isListed, isOfferable } from './listing';
import { inCurrentVersion, loadMedia, shownToOwner } from './load';
import { presentAssetPreviews, presentWithClip, waitingFor } from './present-media';
import { visibleParentsOf } from './parents';

/** The same few queries, however many assets there are. */
export async function presentAssets(context: Context, assets: AssetRow[]): Promise<Schema<'Asset'>[]> {
  if (assets.length === 0) return [];
  const { db, actor } = context;
  const ids = assets.map((asset) => asset.id);
  const mediaOf = groupBy(await loadMedia(db, ids), (media) => media.asset_id);
  const owners = byId(
    await accountsById(
      db,
      assets.map((asset) => asset.owner_id),
    ),
  );
  const propertyIds = assets.flatMap((asset) => asset.property_id ?? []);
  const properties = byId(await propertiesById(db, propertyIds));
  // Until it is first published, an asset has no record, like or license.
  const published = assets.filter((asset) => asset.status === 'Published').map((asset) => asset.id);
  const blockchain = await loadBlockchain(context, 'asset', published);
  const liked = await likedAmong(context, published);
  const inProduction = new Set((await productionLicensesFor(context, published)).map((held) => held.assetId));
  const visibleParents = await visibleParentsOf(context, assets);
  const unlisted = assets.filter((asset) => asset.owner_id !== actor.accountId && !isListed(asset)).map(({ id }) => id);
  const offered = await offeredAmong(db, unlisted, actor.accountId, context.clock.now());

  return assets.map((asset) => {
    const owner = present(owners.get(asset.owner_id), 'owner');
    const isOwner = asset.owner_id === actor.accountId;
    const media = (mediaOf.get(asset.id) ?? []).filter(isOwner ? shownToOwner : inCurrentVersion);
    const property = properties.get(asset.property_id ?? '');
    const previews = presentAssetPreviews(context, asset, mediaOf.get(asset.id) ?? [], isListed(asset));
    return {
      id: asset.id,
      externalId: (isOwner && asset.external_id) || undefined,
      type: asset.type,
      title: asset.title,
      description: asset.description,
      status: asset.status,
      waitingFor: asset.status === 'Pending' ? waitingFor(media) : undefined,
      rejection: asset.status === 'Pending' ? undefined : rejectionOf(media),
      visibility: asset.visibility,
      labels: fromJson(asset.labels),
      owner: presentAccount(owner),
      property: property && { id: property.id, name: property.name, owner: presentAccount(owner) },
      likes: asset.like_count,
      liked: liked.has(asset.id),
      version: asset.version,
      revision: asset.revision,
      previewImageUrl: previews.lg,
      previewImage: previews.lg ? { url: previews.lg } : undefined,
      previews,
      watermark: asset.watermarked_at !== null,
      media: media.map((file) => presentWithClip(context, asset, file, isListed(asset))),
      terms: fromJson(asset.terms),
      blockchain: blockchain.get(asset.id),
      createdAt: iso(asset.created_at),
      updatedAt: iso(asset.updated_at),
      publishedAt: asset.published_at ? iso(asset.published_at) : undefined,
      archivedAt: optionalIso(asset.archived_at),
      suspension: presentSuspension(asset, isOwner),
      parentAssetId:
        asset.parent_id && (isOwner || visibleParents.includes(asset.parent_id)) ? asset.parent_id : undefined,
      allowedActions: allowedActions(context, asset, {
        inProduction: inProduction.has(asset.id),
        isOffered: offered.includes(asset.id),
        isOwnerDisabled: owner.disabled_at !== null,
      }),
    };
  });
}

export async function presentAsset(context: Context, asset: AssetRow): Promise<Schema<'Asset'>> {
  return present((await presentAssets(context, [asset]))[0], 'asset');
}

export function rejectionOf(media: MediaRow[]): Schema<'Rejection'> | undefined {
  const rejected = media.filter((file) => file.status === 'Rejected');
  // Malware is the news that must not hide behind another file's fault.
  const { failed_step: reason, failure: message, malware } = rejected.find((file) => file.malware) ?? rejected[0] ?? {};
  return reason && message ? { reason, message, malware: malware ?? undefined } : undefined;
}

function presentSuspension(
  { suspended_at, suspension_reason }: AssetRow,
  isOwner: boolean,
): Schema<'Asset'>['suspension'] {
  if (suspended_at === null) return undefined;
  return { suspendedAt: iso(suspended_at), reason: isOwner ? (suspension_reason ?? undefined) : undefined };
}

function allowedActions(
  { actor }: Context,
  asset: AssetRow,
  { inProduction, isOffered, isOwnerDisabled }: Record<'inProduction' | 'isOffered' | 'isOwnerDisabled', boolean>,
): Schema<'AssetAction'>[] {
  const isPublished = asset.status === 'Published';
  const checks: [Schema<'AssetAction'>, boolean][] = [
    ['edit', may(actor, 'asset.edit', asset)],
    ['setVisibility', may(actor, 'asset.edit', asset) && isPublished],
    ['archive', may(actor, 'asset.edit', asset) && asset.archived_at === null],
    ['restore', may(actor, 'asset.edit', asset) && asset.archived_at !== null],
    [
      'suspend',
      actor.role === 'operator' && actor.sessionId !== undefined && isPublished && asset.suspended_at === null,
    ],
    ['listVersions', may(actor, 'asset.listVersions', asset) && isPublished],
    ['listRecords', may(actor, 'asset.certify', asset) && isPublished],
    ['download', isPublished && (may(actor, 'asset.downloadAsOwner', asset) || inProduction)],
    ['license', may(actor, 'asset.license', asset) && (isListed(asset) || isOffered) && !isOwnerDisabled],
    ['like', !actor.apiKeyId && isListed(asset) && !isOwnerDisabled],
    ['listLicenses', may(actor, 'asset.listLicenses', asset)],
    ['hold', may(actor, 'asset.hold', asset)],
    ['offer', may(actor, 'asset.offer', asset) && isOfferable(asset)],
  ];
  return namesWhere(checks);
}
