import { fromJson } from '../../platform/database/json';
import type { Change } from '../../platform/transaction';
import { releaseFindings } from '../enforcement/erase';
import { eraseAfterCommit } from '../files/erase-files';
import { contentKey } from '../files/receive-file';
import { filesOf } from './evidence';

/** Deletes findings with all that hangs on them. */
export async function eraseFindings(change: Change, which: { id: string } | { owner_id: string }): Promise<void> {
  const { db } = change;
  const findings = db('findings').where(which);
  await releaseFindings(change, findings.clone().select('id'));
  const evidence = await findings.clone().pluck('evidence');
  await db('finding_assets').whereIn('finding_id', findings.clone().select('id')).delete();
  await findings.delete();
  await eraseAfterCommit(change, evidence.flatMap((text) => (text ? filesOf(fromJson(text)) : [])).map(contentKey));
}
