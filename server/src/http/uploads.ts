import type { Request } from 'express';
import type { Options } from 'multer';
import { passGate } from '../access/gates';
import { fileTooLarge } from '../features/files/limits';
import { discardFile, receiveFile } from '../features/files/receive-file';
import type { ReceivedFile } from '../platform/handler';
import { missingPart } from '../platform/outages';
import { Problem } from '../platform/problems';
import type { Services } from '../platform/services';
import { actorOf } from './authentication';
import { answerError, keepCause } from './errors';

/** Room for the multipart boundaries and fields around a file that is just at the limit. */
const ENVELOPE_BYTES = 64 * 1024;

const received = new WeakMap<Request, ReceivedFile>();

/** The caller now owns the file: it must store a row for it or discard it. */
export function takeUpload(req: Request): ReceivedFile | undefined {
  const file = received.get(req);
  received.delete(req);
  return file;
}

export async function discardUpload(services: Services, file: ReceivedFile | undefined): Promise<void> {
  if (file) await discardFile(services, file.id);
}

/** Answers now. Multer would first read the rest of the request, which may be gigabytes. */
function refuse(req: Request, error: unknown): void {
  if (req.res) void answerError(error, req, req.res, () => undefined);
}

/** Uploads stream through multer straight into storage. */
export function uploadOptions(services: Services): Options {
  const limit = services.settings.maxUploadBytes;

  async function store(req: Request, file: Express.Multer.File): Promise<void> {
    if (file.fieldname !== 'file') return void file.stream.resume();
    const actor = actorOf(req);
    passGate('uploadFile', actor);
    const expectedBytes = Math.max(0, Number(req.get('content-length') ?? 0) - ENVELOPE_BYTES);
    // A request that is cut off or fails validation never reaches the handler that would take its file.
    const discard = (): void => void discardUpload(services, takeUpload(req));
    req.res?.once('close', () => {
      file.stream.destroy();
      discard();
    });
    const incoming = { content: file.stream, filename: file.originalname, expectedBytes };
    received.set(req, await receiveFile({ ...services, actor }, incoming));
    if (req.res?.closed) discard();
  }

  return {
    defParamCharset: 'utf8',
    // No nesting: one field named `a[999999999]` would make an array of that length.
    limits: { files: 1, fields: 5, fieldSize: 4096, fieldNestingDepth: 0, fileSize: limit },
    storage: {
      _handleFile(req, file, done): void {
        file.stream.once('limit', () => refuse(req, fileTooLarge(services.settings)));
        store(req, file).then(
          () => done(null, {}),
          (error: unknown) => {
            if (error instanceof Problem || missingPart(error)) refuse(req, error);
            keepCause(req, error);
            done(error);
          },
        );
      },
      _removeFile: (_req, _file, done) => done(null),
    },
  };
}
