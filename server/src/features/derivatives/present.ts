import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { present } from '../../platform/collections';
import { toJson } from '../../platform/database/json';
import type { DerivativeApprovalRow } from '../../platform/database/tables/grants';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import { loadAccounts } from '../accounts/present';

type Parties = Pick<LicenseRow, 'licensor_id' | 'licensee_id' | 'acted_by'>;

/** A license's rules apply, so whoever asked for an approval cannot also give it. */
export function partiesTo({ licensor_id, licensee_id, requested_by }: DerivativeApprovalRow): Parties {
  return { licensor_id, licensee_id, acted_by: toJson({ [licensee_id]: [requested_by] }) };
}

export async function presentApprovals(
  context: Context,
  approvals: DerivativeApprovalRow[],
): Promise<Schema<'DerivativeApproval'>[]> {
  const account = await loadAccounts(
    context.db,
    approvals.flatMap((approval) => [approval.licensor_id, approval.licensee_id]),
  );
  return approvals.map((approval) => ({
    id: approval.id,
    status: approval.status,
    licenseId: approval.license_id,
    asset: { id: approval.asset_id, title: approval.title },
    parent: { id: approval.parent_id, title: approval.parent_title },
    licensor: account(approval.licensor_id),
    licensee: account(approval.licensee_id),
    message: approval.message,
    createdAt: iso(approval.created_at),
    reviewedVersion: approval.reviewed_version ?? undefined,
    decidedAt: optionalIso(approval.decided_at),
    comment: approval.comment ?? undefined,
    allowedActions: allowedActions(context, approval),
  }));
}

export async function presentApproval(
  context: Context,
  approval: DerivativeApprovalRow,
): Promise<Schema<'DerivativeApproval'>> {
  return present((await presentApprovals(context, [approval]))[0], 'approval');
}

/** For each of these licenses, the request that has waited longest. */
export async function presentOldestRequests(
  context: Context,
  licenseIds: string[],
): Promise<Map<string, Schema<'DerivativeApproval'>>> {
  if (licenseIds.length === 0) return new Map();
  const waiting = await context
    .db('derivative_approvals')
    .whereIn('license_id', licenseIds)
    .where({ status: 'Requested' })
    .orderBy('created_at', 'desc');
  // Later entries win.
  return new Map((await presentApprovals(context, waiting)).map((approval) => [approval.licenseId, approval]));
}

function allowedActions({ actor }: Context, approval: DerivativeApprovalRow): Schema<'DerivativeAction'>[] {
  const decides = may(actor, 'license.decide', partiesTo(approval));
  if (approval.status === 'Approved') return decides ? ['withdraw'] : [];
  if (approval.status !== 'Requested') return [];
  if (decides) return ['approve', 'deny'];
  return may(actor, 'license.request', partiesTo(approval)) ? ['withdraw'] : [];
}
