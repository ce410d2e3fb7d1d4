import { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import {
  AbortMultipartUploadCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  HeadObjectCommand,
  ListMultipartUploadsCommand,
  ListPartsCommand,
  paginateListObjectsV2,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { present } from '../../platform/collections';
import { errorCode } from '../../platform/error-code';
import { type S3Access, s3Client, SILENCE_MS } from './s3-client';
import { failFastAfterSilence } from './s3-silence';
import { isKey, splitKey, type Storage, StorageUnavailable } from './storage';

const LEAST_PART_BYTES = 8 * 1024 * 1024;
const MAX_PARTS = 10_000;
/** One part is sent while the next fills. */
const PARTS_AT_ONCE = 2;

export interface S3Settings extends S3Access {
  bucket: string;
  /** A folder of the bucket, without a slash at either end. */
  prefix?: string;
  /** Parts are sized so that an object this large fits. */
  largestBytes: number;
}

export function s3Storage(settings: S3Settings): Storage {
  const client = failFastAfterSilence(s3Client(settings), 2 * SILENCE_MS);
  const { bucket: Bucket } = settings;
  const Prefix = settings.prefix ? `${settings.prefix}/` : '';
  const place = settings.endpoint ? new URL(settings.endpoint).host : `Amazon, ${settings.region}`;
  const description = `S3 bucket ${Bucket}${Prefix && `/${Prefix.slice(0, -1)}`} at ${place}`;
  const partSize = Math.max(LEAST_PART_BYTES, Math.ceil(settings.largestBytes / MAX_PARTS));

  const objectAt = (key: string): { Bucket: string; Key: string } => ({
    Bucket,
    Key: Prefix + splitKey(key).join('/'),
  });
  const isOurs = (name: string): boolean => isKey(name.slice(Prefix.length));

  /** A missing object and a full store get the codes that a disk gives. */
  function failure(cause: unknown, key?: string): Error {
    if (!(cause instanceof S3ServiceException)) {
      const reason = cause instanceof Error ? cause.message || errorCode(cause) : String(cause);
      return new StorageUnavailable(`${description} does not answer: ${reason}`, { cause });
    }
    const status = cause.$metadata.httpStatusCode;
    if (key && ['NoSuchKey', 'NotFound'].includes(cause.name)) return coded('ENOENT', `${description} has no ${key}`);
    if (status === 507 || cause.name === 'QuotaExceeded') return coded('ENOSPC', `${description} is full`);
    if (key && status === 416) return new RangeError(`${key} ends before the range that was asked for`);
    return new StorageUnavailable(`${description} ${describeRefusal(cause)}`, { cause });
  }

  function answerTo<Answer>(request: Promise<Answer>, key?: string): Promise<Answer> {
    return request.catch((error: unknown) => Promise.reject(failure(error, key)));
  }

  /** Silence counts only while we wait for the store. The reader may pause for as long as it likes. */
  async function* bytesOf(body: IncomingMessage): AsyncGenerator<Buffer> {
    const watch = (): NodeJS.Timeout => setTimeout(() => body.destroy(new Error('It fell silent.')), SILENCE_MS);
    const chunks: AsyncIterable<Buffer> = body;
    let silence = watch();
    try {
      for await (const chunk of chunks) {
        clearTimeout(silence);
        yield chunk;
        silence = watch();
      }
    } catch (error) {
      throw failure(error);
    } finally {
      clearTimeout(silence);
    }
  }

  return {
    description,
    async write(key, content) {
      const object = objectAt(key);
      // The SDK would take a file stream's length from its path, and hide the content's failure behind its own.
      let contentFailure: { error: unknown } | undefined;
      async function* watched(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
        const iterator = chunks[Symbol.asyncIterator]();
        const keep = (error: unknown): never => {
          contentFailure = { error };
          throw error;
        };
        for (let next = await iterator.next().catch(keep); !next.done; next = await iterator.next().catch(keep)) {
          yield next.value;
        }
      }
      content.on('error', () => undefined);
      const params = { ...object, Body: Readable.from(watched(content), { objectMode: false }) };
      try {
        await new Upload({ client, params, partSize, queueSize: PARTS_AT_ONCE }).done();
      } catch (error) {
        content.destroy();
        throw contentFailure ? contentFailure.error : failure(error);
      }
    },
    async read(key, range) {
      const Range = range && `bytes=${range.start}-${range.end}`;
      const { Body: body } = await answerTo(client.send(new GetObjectCommand({ ...objectAt(key), Range })), key);
      if (!(body instanceof IncomingMessage)) throw new Error(`${description} gave no stream for ${key}`);
      // An error that comes before the first read is kept by the stream, and met then.
      body.setTimeout(0).on('error', () => undefined);
      return Readable.from(bytesOf(body), { objectMode: false }).once('close', () => body.destroy());
    },
    async size(key) {
      const { ContentLength } = await answerTo(client.send(new HeadObjectCommand(objectAt(key))), key);
      return present(ContentLength, `size of ${key}`);
    },
    async remove(key) {
      await answerTo(client.send(new DeleteObjectCommand(objectAt(key))));
    },
    async *keys() {
      try {
        for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix })) {
          for (const { Key } of Contents) if (Key && isOurs(Key)) yield Key.slice(Prefix.length);
        }
      } catch (error) {
        throw failure(error);
      }
    },
    async removeUnfinished(begunBefore) {
      // One page holds a thousand, and the next sweep takes the rest.
      const { Uploads = [] } = await answerTo(client.send(new ListMultipartUploadsCommand({ Bucket, Prefix })));
      for (const { Key, UploadId, Initiated } of Uploads) {
        if (!Key || !isOurs(Key)) continue;
        const upload = { Bucket, Key, UploadId };
        // SeaweedFS dates only the parts.
        const begun = Initiated ?? (await answerTo(client.send(new ListPartsCommand(upload)))).Parts?.[0]?.LastModified;
        if (begun && begun.getTime() < begunBefore)
          await answerTo(client.send(new AbortMultipartUploadCommand(upload)));
      }
    },
    async check() {
      await answerTo(client.send(new HeadBucketCommand({ Bucket })));
    },
    close: () => client.destroy(),
  };
}

function coded(code: string, message: string): Error {
  return Object.assign(new Error(`${code}: ${message}`), { code });
}

function describeRefusal({ name, $metadata: { httpStatusCode } }: S3ServiceException): string {
  if (['NoSuchBucket', 'NotFound'].includes(name)) return 'does not exist. Create it, or correct S3_BUCKET.';
  if (httpStatusCode === 301) return 'is in another region. Correct S3_REGION.';
  if (httpStatusCode === 403) return 'refuses access. Check S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY and their rights.';
  return `answered ${String(httpStatusCode)} (${name}).`;
}
