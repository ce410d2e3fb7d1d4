import type { Knex } from 'knex';
import { Problem } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import { eraseAfterCommit } from '../files/erase-files';
import { contentKey } from '../files/receive-file';

export async function eraseTakedowns(change: Change, which: { id: string } | { owner_id: string }): Promise<void> {
  const notices = change.db('takedowns').where(which);
  await eraseAfterCommit(change, (await notices.clone().pluck('pdf_id')).map(contentKey));
  await notices.delete();
}

/** Before findings are deleted. A notice rests on its finding's evidence, while an offer stands by itself. */
export async function releaseFindings({ db }: Change, findingIds: Knex.QueryBuilder): Promise<void> {
  if (await db('takedowns').whereIn('finding_id', findingIds).first('id')) {
    throw new Problem(
      'wrong-state',
      'This finding holds the evidence of a takedown notice, so it cannot be deleted. Dismiss it instead.',
    );
  }
  await db('offers').whereIn('finding_id', findingIds).update({ finding_id: null });
}
