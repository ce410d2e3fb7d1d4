import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';
import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { FileRow } from '../../platform/database/tables/assets';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { missingPart } from '../../platform/outages';
import { invalidField, notFound } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { recordAccountUpdate } from '../accounts/users';
import { eraseAfterCommit } from '../files/erase-files';
import { contentKey } from '../files/receive-file';
import { findUpload } from '../files/uploads';
import { asOrganization, findMembership, lockOrganization } from './load';
import { presentOrganization } from './present';

const SIZE = 256;
const MAX_BYTES = 10_000_000;
const MAX_PIXELS = 40_000_000;
const CONTENT_TYPES = ['image/png', 'image/apng', 'image/jpeg', 'image/webp', 'image/gif'];

export const logoKey = (id: string): string => `logos/${id}.webp`;

/** Only our own encoding is ever served. The upload is left unused, so it is swept. */
async function renderLogo({ storage }: Context, { id, filename, byte_size }: FileRow): Promise<Buffer> {
  if (byte_size > MAX_BYTES) throw invalidField('/path', `${filename} is over the 10 MB that a logo may have.`);
  const bytes = await buffer(await storage.read(contentKey(id)));
  const detected = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (!detected || !CONTENT_TYPES.includes(detected.mime)) {
    throw invalidField('/path', `${filename} is not a PNG, JPEG, WebP or GIF picture.`, 'file-type');
  }
  return sharp(bytes, { failOn: 'error', autoOrient: true, limitInputPixels: MAX_PIXELS })
    .resize(SIZE, SIZE, { fit: 'contain', background: '#0000' })
    .webp({ quality: 90 })
    .toBuffer()
    .catch(() => {
      throw invalidField('/path', `${filename} could not be read. It is damaged, or over 40 megapixels.`, 'file-type');
    });
}

function replaceLogo(context: Context, id: string, logo_id: string | null): Promise<Schema<'Organization'>> {
  return transact(context, async (change) => {
    const own = await lockOrganization(change, id);
    authorize(change.actor, 'organization.edit', own);
    const before = await change.db('accounts').where({ id }).first('logo_id');
    await change.db('accounts').where({ id }).update({ logo_id });
    await recordAccountUpdate(asOrganization(change, own), id, 'logo');
    if (before?.logo_id) await eraseAfterCommit(change, [logoKey(before.logo_id)]);
    return presentOrganization(change, own);
  });
}

/** For one that no row has counted on. */
function discardLogo({ storage, log }: Context, id: string): Promise<void> {
  return storage.remove(logoKey(id)).catch((err: unknown) => log.warn({ err }, 'Could not discard a logo'));
}

export const setOrganizationLogo: Handler<'setOrganizationLogo'> = async (request) => {
  const { actor, path, body, storage } = request;
  authorize(actor, 'organization.edit', await findMembership(request, path.id));
  const logo = await renderLogo(request, await findUpload(request, body.path, '/path'));
  const logoId = newId();
  await storage.write(logoKey(logoId), Readable.from(logo));
  try {
    return await replaceLogo(request, path.id, logoId);
  } catch (error) {
    // A commit whose answer was lost may have taken effect.
    if (missingPart(error) !== 'database') await discardLogo(request, logoId);
    throw error;
  }
};

export const removeOrganizationLogo: Handler<'removeOrganizationLogo'> = (request) =>
  replaceLogo(request, request.path.id, null);

export const getLogo: Handler<'getLogo'> = async ({ db, storage, path }) => {
  if (!(await db('accounts').where({ logo_id: path.id }).first('id'))) throw notFound('logo');
  const key = logoKey(path.id);
  return {
    contentType: 'image/webp',
    byteSize: await storage.size(key),
    etag: path.id,
    cacheControl: 'public, max-age=31536000, immutable',
    open: (range) => storage.read(key, range),
  };
};
