import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { endLicense } from '../licenses/end-license';
import { revokeAsset } from '../licenses/held-assets';
import { lockDeal } from '../licenses/load';
import { findFinding, lockFinding } from '../monitoring/load';
import { saveFindings } from '../monitoring/save';
import { planRevocation } from './revocation-plan';

export const previewFindingRevocation: Handler<'previewFindingRevocation'> = async (request) => {
  const { db, actor, clock, path, query } = request;
  const finding = await findFinding(request, path.id);
  authorize(actor, 'finding.edit', finding.row);
  return planRevocation(db, finding, query, clock.now());
};

export const revokeFinding: Handler<'revokeFinding'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const before = await lockFinding(change, path.id);
    // Held before the plan is made, so that none of them changes between the check and the revocation.
    const seen = body.licenses.map(({ id }) => id);
    await db('licenses')
      .whereIn('id', seen)
      .where({ licensor_id: actor.accountId })
      .orderBy('id')
      .forUpdate()
      .select('id');
    const plan = await planRevocation(db, before, body, now);
    if (plan.licenses.length === 0 && !plan.clearsOverride) {
      throw new Problem('wrong-state', 'No license authorizes this use, so there is nothing to revoke.');
    }
    if (versionsOf(plan.licenses) !== versionsOf(body.licenses)) {
      const message = 'The licenses behind this finding have changed since you looked. Look again before you revoke.';
      throw new Problem('stale-revision', message);
    }

    for (const { id, revokedAssets } of plan.licenses) {
      let deal = await lockDeal(change, id);
      if (body.scope === 'License') await endLicense(change, deal, 'Revoked', body.reason);
      else for (const asset of revokedAssets) deal = await revokeAsset(change, deal, asset.id, body.reason);
    }
    if (plan.clearsOverride) {
      await saveFindings(change, [{ before, after: { ...before, row: { ...before.row, override: null } } }]);
    }
    return plan;
  });

function versionsOf(licenses: Schema<'NewFindingRevocation'>['licenses']): string {
  return licenses
    .map(({ id, revision }) => `${id} ${revision}`)
    .sort()
    .join();
}
