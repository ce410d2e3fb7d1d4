import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { isDuplicateKey } from '../../platform/database/dialect';
import { fromJson, toJson } from '../../platform/database/json';
import type { AssetRow } from '../../platform/database/tables/assets';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { enqueueJob } from '../../platform/jobs/job';
import { invalidField, Problem } from '../../platform/problems';
import { sortKey, trimmedText } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { assertMayBePublic } from '../derivatives/consent';
import { indexNewAsset } from '../marketplace/search-index';
import { readFlags } from '../operator/flags';
import { changeTerms, startingTerms } from './asset-terms';
import { changeMedia } from './change-media';
import { assertNoDuplicate, claimExternalId, readExternalId } from './identity';
import { readLabels } from './labels';
import { readParent } from './parents';
import { findAsset, loadMedia, lockAssets } from './load';
import { presentAsset } from './present';
import { saveAsset } from './save';

type Input = Schema<'AssetInput'>;

export const setAsset: Handler<'setAsset'> = (request) =>
  transact(request, async (change) => {
    const { body } = change;
    const [existing] = body.id ? await lockAssets(change, [body.id]) : [];
    const asset = existing ? await updateAsset(change, existing.id, body) : await createAsset(change, body);
    return presentAsset(change, asset);
  });

async function createAsset(change: Change<Context>, input: Input): Promise<AssetRow> {
  const { db, actor, now } = change;
  const { type, title, newMedia } = input;
  if (!type) throw invalidField('/type', 'type is required.');
  if (!title) throw invalidField('/title', 'title is required.');
  if (!newMedia?.length) throw invalidField('/newMedia', 'newMedia must hold at least one uploaded file.');
  if (!(await readFlags(db)).asset_types.includes(type)) {
    throw invalidField('/type', `${type} assets cannot be published here: the operator has switched that type off.`);
  }

  if (input.refuseDuplicate) await assertNoDuplicate(change, type, newMedia);

  const blank: AssetRow = {
    id: input.id ?? newId(),
    owner_id: actor.accountId,
    property_id: null,
    external_id: null,
    parent_id: null,
    type,
    title,
    title_key: '',
    description: '',
    labels: toJson([]),
    terms: toJson(await startingTerms(db, actor.accountId)),
    terms_id: null,
    status: 'Pending',
    visibility: 'Private',
    version: 1,
    revision: 1,
    like_count: 0,
    preview_media_id: null,
    watermarked_at: null,
    preview_alignment: toJson({ horizontal: 'center', vertical: 'center' } as const),
    created_by: actor.userId,
    created_at: now,
    updated_at: now,
    published_at: 0,
    archived_at: null,
    suspended_at: null,
    suspension_reason: null,
  };
  const asset = await withChanges(change, blank, input);
  try {
    await db('assets').insert(asset);
  } catch (error) {
    throw isDuplicateKey(error) ? new Problem('already-exists', 'An asset with this id was created just now.') : error;
  }
  await indexNewAsset(change, asset);
  await changeMedia(change, asset, [], input);
  await recordEvent(change, {
    type: 'asset.created',
    subjectId: asset.id,
    audience: [asset.owner_id],
    data: { title: asset.title },
  });
  return asset;
}

/** For an asset that is locked already. */
export async function updateAsset(change: Change<Context>, id: string, input: Input): Promise<AssetRow> {
  const current = await findAsset(change, id);
  authorize(change.actor, 'asset.edit', current);
  if (input.revision !== undefined && input.revision !== current.revision) {
    throw new Problem(
      'stale-revision',
      'Someone changed this asset while you were editing it. Reload it and try again.',
    );
  }
  if (input.type && input.type !== current.type) throw invalidField('/type', "An asset's type cannot be changed.");

  const asset = {
    ...(await withChanges(change, current, input)),
    revision: current.revision + 1,
    updated_at: change.now,
  };
  if (input.newMedia?.length || input.deleteMedia?.length) {
    await changeMedia(change, asset, await loadMedia(change.db, [id]), input);
    if (asset.status === 'Rejected') asset.status = 'Pending';
  }
  await saveAsset(change, current, asset);
  if (input.watermark) await enqueueJob(change, 'assets.watermark', { assetId: id }, { mergeKey: id });
  const data = { title: asset.title, revision: asset.revision };
  await recordEvent(change, { type: 'asset.updated', subjectId: id, audience: [asset.owner_id], data });
  return asset;
}

async function withChanges(change: Change<Context>, asset: AssetRow, input: Input): Promise<AssetRow> {
  const { now } = change;
  const title = trimmedText(input.title ?? asset.title, '/title', 3);
  const alignment = input.previewAlignment ?? input.previews?.alignment;
  const terms = await changeTerms(change, fromJson(asset.terms), input.terms ?? {}, asset.type);
  const changed = {
    ...asset,
    property_id: input.propertyId === undefined ? asset.property_id : await readProperty(change, input.propertyId),
    external_id: input.externalId === undefined ? asset.external_id : readExternalId(input.externalId),
    parent_id:
      input.parentAssetId === undefined ? asset.parent_id : await readParent(change, asset, input.parentAssetId),
    title,
    title_key: sortKey(title),
    description: input.description?.trim() ?? asset.description,
    labels: input.labels ? toJson(readLabels(input.labels)) : asset.labels,
    visibility: input.visibility ?? asset.visibility,
    watermarked_at: (input.watermark ?? asset.watermarked_at !== null) ? (asset.watermarked_at ?? now) : null,
    preview_alignment: alignment ? toJson(alignment) : asset.preview_alignment,
    terms: toJson(terms),
    terms_id: terms.tosId ?? null,
  };
  if (changed.external_id !== asset.external_id) await claimExternalId(change, changed);
  await assertMayBePublic(change, [changed]);
  return changed;
}

async function readProperty({ db, actor }: Change<Context>, id: string | null): Promise<string | null> {
  if (!id) return null;
  // Locked, so that it cannot be deleted as empty while the asset joins it.
  const property = await db('properties').where({ id, owner_id: actor.accountId }).forShare().first();
  if (!property) throw invalidField('/propertyId', 'This account has no such property.');
  return property.id;
}
