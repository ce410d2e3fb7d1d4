import type { Knex } from 'knex';
import { liveLicenses } from '../../access/visibility';
import type { ProjectRow } from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import type { Change } from '../../platform/transaction';
import type { Deal } from '../licenses/deal';
import { findLicense, lockDeal } from '../licenses/load';
import { lockProject } from '../projects/load';

/** For a step that may change the project, whose lock comes before its licenses'. */
export async function lockRequest(change: Change<Context>, id: string): Promise<{ project: ProjectRow; deal: Deal }> {
  const project = await lockProject(change, (await findLicense(change, id)).project_id);
  return { project, deal: await lockDeal(change, id) };
}

/** The caller's live licenses on which the asset is Approved or Pending, newest first. */
export function openRequestsFor({ db, actor, clock }: Context, assetId: string): Knex.QueryBuilder {
  const standing = db('license_assets')
    .whereRaw('license_assets.license_id = licenses.id')
    .where({ asset_id: assetId, removed_at: null })
    .whereIn('license_assets.status', ['Approved', 'Pending']);
  return db('licenses')
    .where({ licensee_id: actor.accountId })
    .where(liveLicenses(clock.now()))
    .whereExists(standing)
    .orderBy('licenses.created_at', 'desc')
    .orderBy('licenses.id', 'desc');
}
