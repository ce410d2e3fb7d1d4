import { buffer } from 'node:stream/consumers';
import type { Handler } from '../../../platform/handler';
import { extensionOf } from '../../files/filenames';
import { contentKey } from '../../files/receive-file';
import { findUpload } from '../../files/uploads';
import { imageFormat } from '../formats';
import { readCaptions } from './readers/captions';
import { scanUpload } from './scan-upload';

const MAX_READ_BYTES = 32 * 1024 * 1024;

export const getEmbeddedMetadata: Handler<'getEmbeddedMetadata'> = async (request) => {
  const file = await findUpload(request, request.query.path, '/path');
  if (!imageFormat.extensions.includes(extensionOf(file.filename))) return { labels: [] };
  await scanUpload(request, file, '/path');
  const head = { start: 0, end: Math.min(file.byte_size, MAX_READ_BYTES) - 1 };
  return readCaptions(await buffer(await request.storage.read(contentKey(file.id), head)));
};
