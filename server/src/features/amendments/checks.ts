import type { Schema } from '../../platform/api';
import { isoDate } from '../../platform/clock';
import { byId, present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { Context } from '../../platform/handler';
import { invalidField, Problem } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import { lockAssets } from '../assets/load';
import { assertNotStopped, assertRoomFor } from '../licenses/acceptance';
import { assertAvailable } from '../licenses/availability';
import { makeWayFor } from '../licenses/create-license';
import { approvedAssets, type Deal } from '../licenses/deal';
import { recordExpiry } from '../licenses/end-license';
import { isRenewalDue, statusAt } from '../licenses/lifecycle';
import { findDeal, findLicense, lockDeal } from '../licenses/load';
import { withRenewal } from '../licenses/renewal';

/** A successor is a new license, so the project is locked first. An expiry or renewal that awaits its job is recorded. */
export async function lockForAmendment(change: Change<Context>, licenseId: string): Promise<Deal> {
  const { db, now } = change;
  const { project_id } = await findLicense(change, licenseId);
  await db('projects').where({ id: project_id }).forUpdate().first('id');
  const deal = await lockDeal(change, licenseId);
  const { license } = deal;
  if (license.ended_at === null && statusAt(license, now) === 'Expired') await recordExpiry(change, license);
  else if (isRenewalDue(license, now)) await withRenewal(change, license);
  else return deal;
  return findDeal(change, licenseId);
}

/** Checked when it is proposed, so that nobody waits in vain, and again when it is accepted. */
export async function assertGrantable(
  change: Change<unknown>,
  kind: Schema<'AmendmentKind'>,
  current: Deal,
  outcome: Deal,
): Promise<void> {
  const { license } = outcome;
  const granted = approvedAssets(outcome);
  if (granted.length === 0) throw new Problem('wrong-state', 'The license would hold no Approved asset.');
  assertRoomFor(outcome.assets.length);
  if (license.expires_at <= change.now) {
    const message = `That term ended on ${isoDate(license.expires_at)}. It counts from contract approval.`;
    throw invalidField('/terms/termOfContractInMonths', message);
  }
  if (kind === 'Successor') await assertCanStart(change, current, outcome);

  const ids = granted.map((asset) => asset.asset_id);
  const assets = byId(await lockAssets(change, ids));
  for (const held of granted) {
    const asset = present(assets.get(held.asset_id), 'asset');
    const { title } = fromJson(held.frozen);
    if (asset.owner_id !== license.licensor_id) throw new Problem('wrong-state', `"${title}" has another owner now.`);
    if (!current.assets.includes(held)) await assertNotStopped(change, asset, title);
  }
  if (license.term_starts_at !== null) await assertAvailable(change, license, granted);
}

async function assertCanStart(change: Change<unknown>, expired: Deal, { license }: Deal): Promise<void> {
  if (license.use_case !== expired.license.use_case) {
    const message = `The license was for ${expired.license.use_case}, and the project is now for ${license.use_case}.`;
    throw new Problem('wrong-state', message);
  }
  // Held, so that neither can close their account under the new license.
  const parties = await change
    .db('accounts')
    .whereIn('id', [license.licensor_id, license.licensee_id])
    .orderBy('id')
    .forShare();
  if (parties.some((party) => party.disabled_at !== null))
    throw new Problem('wrong-state', "The other party's account is closed or disabled.");
  const licensor = present(
    parties.find(({ id }) => id === license.licensor_id),
    'licensor',
  );
  await makeWayFor(change, license, licensor.display_name);
}
