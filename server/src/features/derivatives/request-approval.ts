import { authorize, may } from '../../access/rules';
import { withParty } from '../../access/visibility';
import { present } from '../../platform/collections';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { DerivativeApprovalRow } from '../../platform/database/tables/grants';
import type { Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { readPage } from '../../platform/pagination';
import { Problem } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { transact } from '../../platform/transaction';
import { loadAccounts } from '../accounts/present';
import { findAsset, lockAsset } from '../assets/load';
import { readComment } from '../licenses/save';
import { announce } from './announce';
import { type Consent, lackIn, loadConsent } from './consent';
import { presentApproval, presentApprovals } from './present';

export const getDerivation: Handler<'getDerivation'> = async (request) => {
  const { db, actor, path, clock } = request;
  const asset = await findAsset(request, path.id);
  authorize(actor, 'asset.viewDerivation', asset);
  const consent = await loadConsent({ db, now: clock.now() }, asset);
  if (!consent) return { mayBePublic: true, allowedActions: [] };

  const { parent, entitlement, approval } = consent;
  const mayAsk = may(actor, 'license.request', { licensor_id: parent.owner_id, licensee_id: asset.owner_id });
  return {
    mayBePublic: !lackIn(consent),
    parentOwner: (await loadAccounts(db, [parent.owner_id]))(parent.owner_id),
    entitlement,
    approval: approval && (await presentApproval(request, approval)),
    allowedActions: mayAsk && !obstacleToAsking(asset, consent) ? ['request'] : [],
  };
};

export const listDerivativeApprovals: Handler<'listDerivativeApprovals'> = async (request) => {
  const { db, actor, query } = request;
  const { role, status, assetId } = query;
  const approvals = db('derivative_approvals').where(withParty(actor.accountId, role));
  if (status) approvals.whereIn('status', status);
  if (assetId) approvals.where((either) => void either.where({ asset_id: assetId }).orWhere({ parent_id: assetId }));
  const order = { table: 'derivative_approvals', column: 'created_at', direction: 'desc' } as const;
  const page = await readPage<DerivativeApprovalRow>(db, approvals, order, query);
  return { ...page, results: await presentApprovals(request, page.results) };
};

export const requestDerivativeApproval: Handler<'requestDerivativeApproval'> = async (request) => {
  await limitRate(request, [['derivativeRequest', request.actor.accountId]]);
  return transact(request, async (change) => {
    const { db, actor, body, now } = change;
    const asset = await lockAsset(change, body.assetId);
    authorize(actor, 'asset.requestApproval', asset);
    const consent = await loadConsent(change, asset);
    if (!consent)
      throw new Problem(
        'wrong-state',
        `"${asset.title}" derives from no other owner's asset, so it needs no approval.`,
      );
    const { parent } = consent;
    const parties = { licensor_id: parent.owner_id, licensee_id: asset.owner_id };
    authorize(actor, 'license.request', parties);
    const obstacle = obstacleToAsking(asset, consent);
    if (obstacle) throw obstacle;

    const last = await db('derivative_approvals').where({ asset_id: asset.id }).orderBy('attempt', 'desc').first();
    const message = readComment(body.message);
    const approval: DerivativeApprovalRow = {
      id: newId(),
      asset_id: asset.id,
      parent_id: parent.id,
      license_id: present(consent.licenseId, 'license'),
      attempt: (last?.attempt ?? 0) + 1,
      title: asset.title,
      parent_title: parent.title,
      ...parties,
      status: 'Requested',
      message: message ?? '',
      requested_by: actor.userId,
      created_at: now,
      reviewed_version: null,
      decided_by: null,
      decided_at: null,
      comment: null,
    };
    await db('derivative_approvals').insert(approval);
    await announce(change, 'derivative.requested', approval, message);
    return presentApproval(change, approval);
  });
};

function obstacleToAsking({ title, status }: AssetRow, { approval, entitlement }: Consent): Problem | undefined {
  if (approval?.status === 'Requested' || approval?.status === 'Approved')
    return new Problem('already-exists', `"${title}" is already ${approval.status}.`);
  if (status !== 'Published') return new Problem('wrong-state', `"${title}" is ${status}. Ask once it is Published.`);
  if (entitlement !== 'none') return undefined;
  return new Problem('wrong-state', `License the asset that "${title}" derives from before you ask for approval.`);
}
