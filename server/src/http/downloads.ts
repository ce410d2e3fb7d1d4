import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import contentDisposition from 'content-disposition';
import type { Request, Response } from 'express';
import type { ByteRange } from '../adapters/storage/storage';
import { HOUR } from '../platform/clock';
import type { Download } from '../platform/handler';
import { Problem } from '../platform/problems';

export function isDownload(answer: unknown): answer is Download {
  return typeof answer === 'object' && answer !== null && 'open' in answer && typeof answer.open === 'function';
}

export async function sendDownload(req: Request, res: Response, download: Download): Promise<void> {
  const etag = `"${download.etag}"`;
  const validators = { ETag: etag, 'Cache-Control': download.cacheControl };
  if (req.get('if-none-match') === etag) return void res.status(304).set(validators).end();

  const range = requestedRange(req, download, etag);
  const content = req.method === 'HEAD' ? Readable.from([]) : await download.open(range);
  res.status(range ? 206 : 200).set({
    ...validators,
    'Content-Type': download.contentType,
    'Content-Length': String(range ? range.end - range.start + 1 : download.byteSize),
    'Accept-Ranges': 'bytes',
    // What people upload must never run as a page on our origin.
    'Content-Security-Policy': "default-src 'none'; sandbox",
    'Cross-Origin-Resource-Policy': 'cross-origin',
  });
  if (range) res.set('Content-Range', `bytes ${range.start}-${range.end}/${download.byteSize}`);
  if (download.filename) res.set('Content-Disposition', attachment(download.filename));
  // A slow reader can take many minutes to empty the system's buffers, and all that time the socket looks idle.
  res.setTimeout(HOUR);
  await pipeline(content, res);
}

function attachment(filename: string): string {
  // An ASCII fallback makes any other name travel as `filename*`, which every client decodes alike.
  return contentDisposition(filename, { fallback: filename.replace(/[^\x20-\x7e]/gu, '_') });
}

/** A malformed Range, several ranges or a stale If-Range get the whole file, as RFC 9110 allows. */
function requestedRange(req: Request, { byteSize }: Download, etag: string): ByteRange | undefined {
  if (!/^bytes=[\d\s,-]+$/.test(req.get('range') ?? '') || (req.get('if-range') ?? etag) !== etag) return undefined;
  const ranges = req.range(byteSize, { combine: true });
  if (ranges === -1) {
    throw new Problem('range-not-satisfiable', `The file has only ${byteSize} bytes.`, {
      headers: { 'Content-Range': `bytes */${byteSize}` },
    });
  }
  return typeof ranges === 'object' && ranges.length === 1 ? ranges[0] : undefined;
}
