import { authorize } from '../../access/rules';
import { isoDate } from '../../platform/clock';
import type { TakedownRow } from '../../platform/database/tables/takedowns';
import type { Context } from '../../platform/handler';
import { found } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import type { LinkedFile } from '../files/signed-links';
import { lockFindings } from '../monitoring/load';

/** A notice is part of its finding, and shares its rules. */
export async function findTakedown({ db, actor }: Context, id: string): Promise<TakedownRow> {
  const notice = found(await db('takedowns').where({ id, owner_id: actor.accountId }).first(), 'notice');
  authorize(actor, 'finding.read', notice);
  return notice;
}

export async function lockTakedown(change: Change<Context>, id: string): Promise<TakedownRow> {
  await lockFindings(change, change.actor.accountId);
  const notice = await findTakedown(change, id);
  authorize(change.actor, 'finding.edit', notice);
  return notice;
}

export function filenameOf({ id, created_at }: TakedownRow, format: 'pdf' | 'txt'): string {
  return `takedown-notice-${isoDate(created_at)}-${id}.${format}`;
}

export async function takedownPdf(context: Context, id: string): Promise<LinkedFile> {
  const notice = await findTakedown(context, id);
  const { pdf_id, pdf_bytes, pdf_sha256 } = notice;
  return { file_id: pdf_id, filename: filenameOf(notice, 'pdf'), byte_size: pdf_bytes, sha256: pdf_sha256 };
}
