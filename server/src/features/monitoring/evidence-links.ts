import { z } from 'zod';
import { may } from '../../access/rules';
import { HOUR } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { Context, Handler } from '../../platform/handler';
import { notFound } from '../../platform/problems';
import { readSigned, sign } from '../../platform/signatures';
import { askerOf, askerSchema, loadAsker } from '../files/asker';
import { linkTo } from '../files/downloads';
import { contentKey } from '../files/receive-file';

const USE = 'finding-preview';

const signatureSchema = z.tuple([z.string(), z.number(), askerSchema]);

export function previewLink({ keyring, clock, actor, origin }: Context, id: string): string {
  // Rounded to the hour, so that the link stays the same long enough for a browser to cache it.
  const expires = (Math.floor(clock.now() / HOUR) + 2) * HOUR;
  return `${origin}/api/findings/${id}/preview?signature=${sign(keyring, USE, [id, expires, askerOf(actor)])}`;
}

export const getFindingPreview: Handler<'getFindingPreview'> = async (request) => {
  const { db, keyring, clock, storage, path, query } = request;
  const [id, expires = 0, asker] = signatureSchema.safeParse(readSigned(keyring, USE, query.signature)).data ?? [];
  const viewer = asker && id === path.id && expires > clock.now() && (await loadAsker(request, asker));
  const row = viewer && (await db('findings').where({ id }).first('owner_id', 'evidence'));
  const previewId = row && may(viewer, 'finding.read', row) && row.evidence && fromJson(row.evidence).previewId;
  if (!previewId) throw notFound('preview');
  const key = contentKey(previewId);
  return {
    contentType: 'image/webp',
    byteSize: await storage.size(key),
    etag: previewId,
    cacheControl: 'private, max-age=600',
    open: (range) => storage.read(key, range),
  };
};

export const getFindingEvidenceLink: Handler<'getFindingEvidenceLink'> = (request) =>
  linkTo(request, { via: 'evidence', finding: request.path.id });
