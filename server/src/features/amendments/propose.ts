import { isDeepStrictEqual } from 'node:util';
import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { unique } from '../../platform/collections';
import { fromJson, toJson } from '../../platform/database/json';
import type { AmendmentChanges, AmendmentRow } from '../../platform/database/tables/licenses';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { invalidField, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { findAsset, lockAssets } from '../assets/load';
import { acceptedTerms, assertFits, assertOpenToRequests, currentTerms, freeze } from '../licenses/acceptance';
import { approvedAssets, type Deal, partyOf } from '../licenses/deal';
import { changeNegotiated } from '../licenses/read-schedule';
import { nextRevision, readComment, saveLicense } from '../licenses/save';
import { summaryOf } from '../licenses/schedule';
import { assertPossible, assertSeen } from '../licenses/steps';
import { assertGrantable, lockForAmendment } from './checks';
import { outcomeOf } from './outcome';
import { presentAmendment } from './present';

interface Draft extends Schema<'AmendmentPreview'> {
  deal: Deal;
  kind: Schema<'AmendmentKind'>;
  changes: AmendmentChanges;
}

export const previewAmendment: Handler<'previewAmendment'> = (request) =>
  transact(request, async (change) => {
    const { before, after } = await draft(change, change.path.id, change.body);
    return { before, after };
  });

export const proposeAmendment: Handler<'proposeAmendment'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const { deal, kind, changes, before, after } = await draft(change, path.id, body, { needsConsent: true });
    const { license } = deal;
    const comment = readComment(body.comment);
    const amendment: AmendmentRow = {
      id: newId(),
      license_id: license.id,
      added_in: nextRevision(license),
      kind,
      status: 'Proposed',
      party: partyOf(license, actor.accountId),
      comment: comment ?? '',
      changes: toJson(changes),
      deal_before: toJson(before),
      deal_after: toJson(after),
      proposed_by: actor.userId,
      created_at: now,
      decided_by: null,
      decided_at: null,
      decision_comment: null,
    };
    if (deal.proposal) await db('license_amendments').where({ id: deal.proposal.id }).update({ status: 'Lapsed' });
    await db('license_amendments').insert(amendment);
    const details = { amendmentId: amendment.id, amendmentKind: kind, comment };
    const saved = await saveLicense(change, license, { type: 'license.amendment_proposed', ...details });
    return presentAmendment(change, saved, amendment);
  });

async function draft(
  change: Change<Context>,
  licenseId: string,
  typed: Schema<'NewAmendment'>,
  { needsConsent = false } = {},
): Promise<Draft> {
  const { actor, now } = change;
  const { kind = 'Amendment' } = typed;
  const deal = await lockForAmendment(change, licenseId);
  authorize(actor, 'license.negotiate', deal.license);
  assertPossible(`propose${kind}`, deal, now);
  // An expired license no longer changes, though recording its expiry raises the revision.
  if (kind === 'Amendment') assertSeen(deal, typed.revision);

  const changes = await readChanges(change, deal, typed, needsConsent);
  const outcome = outcomeOf(deal, { kind, changes }, { accepted_by: actor.userId, accepted_at: now }, now);
  const [before, after] = [summaryOf(deal), summaryOf(outcome)];
  if (kind === 'Amendment' && isDeepStrictEqual(before, after))
    throw new Problem('invalid-request', 'This amendment would change nothing.');
  await assertGrantable(change, kind, deal, outcome);
  return { deal, kind, changes, before, after: kind === 'Successor' ? { ...after, expiresAt: undefined } : after };
}

async function readChanges(
  change: Change<Context>,
  deal: Deal,
  typed: Schema<'NewAmendment'>,
  needsConsent: boolean,
): Promise<AmendmentChanges> {
  const [addedIds, removedIds] = [unique(typed.addAssetIds ?? []), unique(typed.removeAssetIds ?? [])];
  const heldIds = approvedAssets(deal).map((asset) => asset.asset_id);
  const stray = removedIds.find((id) => !heldIds.includes(id) || addedIds.includes(id));
  if (stray) throw invalidField('/removeAssetIds', `${stray} is not Approved on this license, or is also to be added.`);
  if (typed.kind === 'Successor' && addedIds.length > 0)
    throw invalidField(
      '/addAssetIds',
      'A successor starts with the assets that were licensed. Add others to it later.',
    );

  await lockAssets(change, [...heldIds, ...addedIds]);
  const added: AmendmentChanges['added'] = [];
  for (const id of addedIds) added.push(await readAddition(change, deal, id, needsConsent));
  return { negotiated: changeNegotiated(fromJson(deal.license.negotiated), typed, change.now), added, removedIds };
}

async function readAddition(
  change: Change<Context>,
  deal: Deal,
  id: string,
  needsConsent: boolean,
): Promise<AmendmentChanges['added'][number]> {
  const { db, actor } = change;
  const { license } = deal;
  const asset = await findAsset(change, id);
  const held = approvedAssets(deal).find(({ asset_id }) => asset_id === id);
  if (held?.asset_version === asset.version)
    throw new Problem('already-exists', `The license already holds the current version of "${asset.title}".`);
  // A licensee still sees an asset that has turned Private, and may ask for its next version.
  if (!held) await assertOpenToRequests(change, asset, license.licensee_id);
  assertFits(asset, license);

  const termsOfService =
    needsConsent && actor.accountId === license.licensee_id
      ? await acceptedTerms(db, license, asset)
      : await currentTerms(db, asset.terms_id);
  return { assetId: id, version: asset.version, frozen: await freeze(db, asset, termsOfService) };
}
