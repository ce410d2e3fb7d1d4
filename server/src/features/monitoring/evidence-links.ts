import { may } from '../../access/rules';
import { fromJson } from '../../platform/database/json';
import type { Context, Handler } from '../../platform/handler';
import { notFound } from '../../platform/problems';
import { linkTo } from '../files/downloads';
import { contentKey } from '../files/receive-file';
import { signForViewer, viewerOf } from '../files/viewer-signature';

export function previewLink(context: Context, id: string): string {
  return `${context.origin}/api/findings/${id}/preview?signature=${signForViewer(context, 'finding-preview', id)}`;
}

export const getFindingPreview: Handler<'getFindingPreview'> = async (request) => {
  const { db, storage, path, query } = request;
  const viewer = await viewerOf(request, 'finding-preview', path.id, query.signature);
  const row = viewer && (await db('findings').where({ id: path.id }).first('owner_id', 'evidence'));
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
