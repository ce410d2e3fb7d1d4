import { authorize, may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { Context, Handler } from '../../platform/handler';
import { found, notFound, Problem } from '../../platform/problems';
import { findAsset } from '../assets/load';
import { entitledZip } from '../downloads/load';
import { takedownPdf } from '../enforcement/load';
import { entitledFile, productionLicensesFor } from '../licenses/entitled-files';
import { findLicense } from '../licenses/load';
import { evidenceFile } from '../monitoring/load';
import { loadAsker } from './asker';
import { contentKey } from './receive-file';
import { type LinkedFile, type LinkTarget, readLink, signLink } from './signed-links';

/** Decides both when a link is made and when it is used. */
async function permittedFile(context: Context, target: LinkTarget): Promise<LinkedFile> {
  const { db, actor } = context;
  if (target.via === 'export') {
    const file = found(await db('files').where({ id: target.file, account_id: actor.userId }).first(), 'file');
    return { ...file, file_id: file.id };
  }
  if (target.via === 'generated') {
    if (actor.permissions.some((permission) => permission === target.needs)) return target.file;
    throw new Problem('forbidden', 'Whoever asked for this link no longer has access.');
  }
  if (target.via === 'evidence') return evidenceFile(context, target.finding);
  if (target.via === 'takedown') return takedownPdf(context, target.takedown);
  if (target.via === 'zip') return entitledZip(context, target.download);
  if (target.via === 'owner') {
    const media = found(await db('asset_media').where({ id: target.media }).first(), 'file');
    authorize(actor, 'asset.downloadAsOwner', await findAsset(context, media.asset_id));
    if (media.status === 'Saved') return media;
    throw new Problem('wrong-state', media.failure ?? `${media.filename} is still being checked.`);
  }

  const license = await findLicense(context, target.license);
  if (target.via === 'contract') {
    authorize(actor, 'license.read', license);
    const judged = db('license_reviews').where({ license_id: license.id }).select('contract_id');
    const contract = db('license_contracts')
      .where({ id: target.contract, license_id: license.id })
      .where((kept) => void kept.whereNull('deleted_at').orWhereIn('id', judged));
    return found(await contract.first(), 'contract');
  }
  authorize(actor, 'license.download', license);
  return entitledFile(context, license, target.media);
}

export async function linkTo(context: Context, target: LinkTarget): Promise<Schema<'SignedLink'>> {
  return signLink(context, target, await permittedFile(context, target));
}

export const getOwnedMediaLink: Handler<'getOwnedMediaLink'> = (request) =>
  linkTo(request, { via: 'owner', media: request.path.mediaId });

export const getLicensedMediaLink: Handler<'getLicensedMediaLink'> = (request) =>
  linkTo(request, { via: 'license', license: request.path.licenseId, media: request.path.mediaId });

export const getContractLink: Handler<'getContractLink'> = (request) =>
  linkTo(request, { via: 'contract', license: request.path.id, contract: request.path.contractId });

export const getPreparedDownloadLink: Handler<'getPreparedDownloadLink'> = (request) =>
  linkTo(request, { via: 'zip', download: request.path.id });

export const getAssetMediaLink: Handler<'getAssetMediaLink'> = async (request) => {
  const { db, actor, path } = request;
  const asset = await findAsset(request, path.assetId);
  if (!(await db('asset_media').where({ id: path.mediaId, asset_id: asset.id }).first('id'))) throw notFound('file');
  if (may(actor, 'asset.downloadAsOwner', asset)) return linkTo(request, { via: 'owner', media: path.mediaId });

  const held = await productionLicensesFor(request, [asset.id]);
  const license = held.find(({ mediaIds }) => mediaIds.includes(path.mediaId));
  if (license) return linkTo(request, { via: 'license', license: license.licenseId, media: path.mediaId });
  throw new Problem(
    'not-entitled',
    held.length > 0
      ? 'Your license covers an earlier version of this asset. Download it from your project.'
      : 'Downloading from the asset needs an Active license. Evaluation copies are in your project.',
  );
};

export const downloadFile: Handler<'downloadFile'> = async (request) => {
  const link = readLink(request, request.path.token);
  const actor = await loadAsker(request, link.asker);
  if (!actor) throw new Problem('forbidden', 'Whoever asked for this link no longer has access.');
  const file = await permittedFile({ ...request, actor }, link.target);
  return {
    contentType: 'application/octet-stream',
    byteSize: file.byte_size,
    filename: file.filename,
    etag: file.sha256,
    cacheControl: 'no-store',
    open: (range) => request.storage.read(contentKey(file.file_id), range),
  };
};
