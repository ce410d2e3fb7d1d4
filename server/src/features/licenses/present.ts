import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { byId, present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import { prepareLookups } from '../../platform/database/lookup';
import type { Context } from '../../platform/handler';
import { loadAccounts } from '../accounts/present';
import { loadBlockchain } from '../ledger/summaries';
import { licenseActions } from './allowed-actions';
import { awaitingLicensee, type Deal, partyOf } from './deal';
import { expiryAt, isLive, isRenewalDue, openAmendment, statusAt } from './lifecycle';
import { withJudgedContracts } from './load';
import { displayStatusOf, milestonesOf, milestoneStatusOf } from './milestones';
import { type AssetState, presentContract, presentLicensedAsset, presentReview } from './present-parts';
import { negotiatedFields } from './read-schedule';
import { scheduleOf } from './schedule';

const loadAssetStates = prepareLookups<AssetState & { license_id: string }>('license_id', (db, ids) =>
  db('license_assets')
    .join('assets', 'assets.id', 'asset_id')
    .whereIn('license_id', ids)
    .select('license_id', 'assets.id', 'version', 'suspended_at', 'published_at'),
);

export async function presentLicenses(context: Context, deals: Deal[]): Promise<Schema<'License'>[]> {
  if (deals.length === 0) return [];
  const now = context.clock.now();
  const contracts = await withJudgedContracts(context.db, deals);
  const uploaders = [...contracts.values()].map((contract) => contract.uploaded_by);
  const account = await loadAccounts(context.db, [...deals.flatMap(accountsNamedBy), ...uploaders]);
  const ids = deals.map(({ license }) => license.id);
  const blockchain = await loadBlockchain(context, 'license', ids);
  const assets = byId(await loadAssetStates(context.db, ids));

  return deals.map((deal) => {
    const { license, project } = deal;
    const terms = scheduleOf(deal);
    const view = { context, deal, now, account, assets, contracts, terms };
    const amendment = openAmendment(deal, now);
    const status = statusAt(license, now);
    const milestones = milestonesOf(deal);
    return {
      id: license.id,
      projectId: project.id,
      name: project.name,
      description: project.description,
      useCase: license.use_case,
      status,
      phase: license.phase,
      reviewState: license.review_state,
      displayStatus: displayStatusOf(license, now),
      milestones,
      milestoneStatus: milestoneStatusOf(milestones),
      submittedAt: optionalIso(license.submitted_at),
      revision: license.revision,
      role: partyOf(license, context.actor.accountId),
      licensor: account(license.licensor_id),
      licensee: account(license.licensee_id),
      owner: account(license.licensor_id),
      licenseeAgreedToTac: license.terms_accepted_at !== null,
      licenseeAgreedToTacAt: optionalIso(license.terms_accepted_at),
      assetId: deal.assets[0]?.asset_id,
      assetIds: deal.assets.map((asset) => asset.asset_id),
      assets: deal.assets.map((asset) => presentLicensedAsset(view, asset)),
      terms,
      negotiated: negotiatedFields(fromJson(license.negotiated)),
      awaitingLicensee: isLive(license, now) ? awaitingLicensee(deal) : undefined,
      openAmendment: amendment && { id: amendment.id, kind: amendment.kind, party: amendment.party },
      predecessorId: license.predecessor_id ?? undefined,
      successorId: license.successor_id ?? undefined,
      contracts: deal.contracts.map((contract) => presentContract(view, contract)),
      reviews: deal.reviews.map((review) => presentReview(view, review)),
      blockchain: blockchain.get(license.id),
      createdAt: iso(license.created_at),
      updatedAt: iso(license.updated_at),
      termStartsAt: optionalIso(license.term_starts_at),
      expiresAt: iso(expiryAt(license, now)),
      renewsUntil: isRenewalDue(license, now) ? undefined : optionalIso(license.renews_until),
      endedAt: optionalIso(status === 'Expired' ? expiryAt(license, now) : license.ended_at),
      endReason: license.end_reason ?? undefined,
      ...licenseActions(context.actor, deal, now),
    };
  });
}

export async function presentLicense(context: Context, deal: Deal): Promise<Schema<'License'>> {
  return present((await presentLicenses(context, [deal]))[0], 'license');
}

function accountsNamedBy({ license, assets, reviews }: Deal): string[] {
  return [
    license.licensor_id,
    license.licensee_id,
    ...assets.map((asset) => asset.accepted_by),
    ...reviews.map((review) => review.reviewed_by),
  ];
}
