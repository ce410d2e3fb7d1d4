import type { Schema } from '../../platform/api';
import type { Context, Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import type { Services, Settings } from '../../platform/services';
import type { Change } from '../../platform/transaction';
import { lockAccount } from '../accounts/lock-account';

/** An account at work, before any of its request has been read. */
export type Uploader = Omit<Context, 'origin'>;

/** An account whose room is taken, also by a job that nobody is signed in to. */
export type Storer = Services & { actor: { accountId: string } };

const UNITS = ['kB', 'MB', 'GB', 'TB'];

/** Such as "5.4 GB (5,368,709,120 bytes)", in the units that the UI shows. */
function describeBytes(bytes: number): string {
  const exact = `${bytes.toLocaleString('en-US')} bytes`;
  const index = UNITS.findLastIndex((_, at) => bytes >= 1000 ** (at + 1));
  const unit = UNITS[index];
  return unit ? `${Number((bytes / 1000 ** (index + 1)).toFixed(1))} ${unit} (${exact})` : exact;
}

export function fileTooLarge({ maxUploadBytes }: Settings): Problem {
  return new Problem('too-large', `The file is over the limit of ${describeBytes(maxUploadBytes)} for one file.`);
}

export function storageFull(): Problem {
  return new Problem(
    'storage-full',
    'The server has run out of storage space. Tell its operator, and try again later.',
    { headers: { 'Retry-After': '5' } },
  );
}

/** `exceptHold` leaves out the upload that is asking. One statement, so that a finishing upload counts exactly once. */
export async function measureUsage(
  { db, actor, clock, settings }: Storer,
  exceptHold = '',
): Promise<Schema<'StorageUsage'>> {
  const total = (table: string): ReturnType<typeof db.queryBuilder> =>
    db.queryBuilder().from(table).where('account_id', actor.accountId).sum('byte_size');
  const now = clock.now();
  const sums = await db.first<Record<'stored' | 'evidence' | 'notices' | 'resumable' | 'held', number | null>>(
    total('files').whereNull('erased_at').as('stored'),
    db('findings').where('owner_id', actor.accountId).sum('stored_bytes').as('evidence'),
    db('takedowns').where('owner_id', actor.accountId).sum('pdf_bytes').as('notices'),
    total('uploads').whereNot('status', 'Finished').where('expires_at', '>', now).as('resumable'),
    total('upload_holds').whereNot('id', exceptHold).where('expires_at', '>', now).as('held'),
  );
  return {
    storedBytes: Number(sums.stored) + Number(sums.evidence) + Number(sums.notices),
    uploadingBytes: Number(sums.resumable) + Number(sums.held),
    limitBytes: settings.maxAccountBytes,
  };
}

export const getStorageUsage: Handler<'getStorageUsage'> = (request) => measureUsage(request);

/** Throws if a file of this size would pass either limit. Only `claimRoom` keeps the answer true. */
export async function assertRoom(context: Uploader, id: string, byteSize: number): Promise<void> {
  if (byteSize > context.settings.maxUploadBytes) throw fileTooLarge(context.settings);
  const { storedBytes, uploadingBytes, limitBytes } = await measureUsage(context, id);
  const free = Math.max(0, limitBytes - storedBytes - uploadingBytes);
  if (free > 0 && byteSize <= free) return;
  const unfinished = uploadingBytes > 0 ? ` Unfinished uploads take ${describeBytes(uploadingBytes)}.` : '';
  throw new Problem(
    'storage-limit',
    `The file would take this account over its storage limit of ${describeBytes(limitBytes)}. ` +
      `It has ${describeBytes(free)} left.${unfinished}`,
  );
}

/** Files that come from another account count here too, or moving them would be a way round the limit. */
export async function adoptFiles(change: Change<Uploader>, fileIds: string[]): Promise<void> {
  const { db, actor, settings } = change;
  await lockAccount(change, change.actor.accountId);
  await db('files').whereIn('id', fileIds).update({ account_id: actor.accountId });
  const { storedBytes, uploadingBytes } = await measureUsage(change);
  if (storedBytes + uploadingBytes <= settings.maxAccountBytes) return;
  const limit = describeBytes(settings.maxAccountBytes);
  throw new Problem('storage-limit', `These files would take the account over its storage limit of ${limit}.`);
}

/** Uploads of one account take turns here, so two cannot both take the last of its room. */
export async function claimRoom(change: Change<Uploader>, id: string, byteSize: number): Promise<void> {
  await lockAccount(change, change.actor.accountId);
  await assertRoom(change, id, byteSize);
}
