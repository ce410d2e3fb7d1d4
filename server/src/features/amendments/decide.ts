import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { insertMany } from '../../platform/database/dialect';
import { fromJson } from '../../platform/database/json';
import type { AmendmentChanges, AmendmentRow } from '../../platform/database/tables/licenses';
import type { Context, Handler, Request } from '../../platform/handler';
import { found, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { acceptedTerms } from '../licenses/acceptance';
import { type Deal, partyOf } from '../licenses/deal';
import { type LicenseChange, readComment, saveLicense } from '../licenses/save';
import { scheduleOf } from '../licenses/schedule';
import { inheritLocations } from '../locations/declare';
import { takeUpOffers } from '../offers/take-up';
import { assertGrantable, lockForAmendment } from './checks';
import { type Acceptance, outcomeOf } from './outcome';
import { presentAmendment, statusOf } from './present';

type Decision = Context & Pick<Request<'acceptAmendment'>, 'path' | 'body'>;

type Details = Pick<LicenseChange, 'amendmentId' | 'amendmentKind' | 'comment'>;
type Effect = (change: Change<Context>, deal: Deal, amendment: AmendmentRow, details: Details) => Promise<Deal>;

export const acceptAmendment: Handler<'acceptAmendment'> = (request) => answer(request, 'Accepted', takeEffect);

export const declineAmendment: Handler<'declineAmendment'> = (request) =>
  answer(request, 'Declined', (change, { license }, _amendment, details) =>
    saveLicense(change, license, { type: 'license.amendment_declined', ...details }),
  );

export const withdrawAmendment: Handler<'withdrawAmendment'> = (request) =>
  answer(request, 'Withdrawn', (change, { license }, _amendment, details) =>
    saveLicense(change, license, { type: 'license.amendment_withdrawn', ...details }),
  );

function answer(request: Decision, status: Schema<'AmendmentStatus'>, effect: Effect): Promise<Schema<'Amendment'>> {
  return transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const deal = await lockForAmendment(change, path.id);
    const id = path.amendmentId;
    const amendment = found(await db('license_amendments').where({ id, license_id: path.id }).first(), 'amendment');
    authorize(actor, 'license.negotiate', deal.license);
    const isOwn = partyOf(deal.license, actor.accountId) === amendment.party;
    if (isOwn !== (status === 'Withdrawn'))
      throw new Problem('forbidden', 'The party that made a proposal can withdraw it. The other accepts or declines.');
    const standing = statusOf(amendment, deal, now);
    if (standing !== 'Proposed') throw new Problem('wrong-state', `This proposal is ${standing}, which is final.`);

    const comment = readComment(body.comment);
    const decision = { status, decided_by: actor.userId, decided_at: now, decision_comment: comment ?? null };
    await db('license_amendments').where({ id }).update(decision);
    const saved = await effect(change, deal, amendment, { amendmentId: id, amendmentKind: amendment.kind, comment });
    return presentAmendment(change, saved, { ...amendment, ...decision });
  });
}

const takeEffect: Effect = async (change, deal, amendment, details) => {
  const { db, now } = change;
  const { kind } = amendment;
  const { changes, acceptance } = await asAcceptedByLicensee(change, deal, amendment);
  const outcome = outcomeOf(deal, { kind, changes }, acceptance, now);
  await assertGrantable(change, kind, deal, outcome);
  const event = { ...details, previousTerms: scheduleOf(deal), terms: scheduleOf(outcome) };

  if (kind === 'Successor') {
    await insertSuccessor(change, deal, outcome);
    await saveLicense(change, outcome.license, { type: 'license.continued', ...event });
    const succeeded = { ...deal.license, successor_id: outcome.license.id };
    return saveLicense(change, succeeded, { type: 'license.succeeded', ...details });
  }
  const leaving = deal.assets.filter((asset) => !outcome.assets.includes(asset)).map(({ id }) => id);
  await db('license_assets').whereIn('id', leaving).update({ removed_at: now });
  const joining = outcome.assets.filter((asset) => !deal.assets.includes(asset));
  await insertMany(db, 'license_assets', joining);
  const amended = await saveLicense(change, outcome.license, { type: 'license.amended', ...event });
  const addedIds = joining.map((asset) => asset.asset_id);
  return takeUpOffers(change, amended, addedIds, amendment.proposed_by);
};

/** The licensee agrees to an added asset by proposing it or by accepting it, and to its terms of service before that. */
async function asAcceptedByLicensee(
  { db, actor, now }: Change<Context>,
  { license }: Deal,
  amendment: AmendmentRow,
): Promise<{ changes: AmendmentChanges; acceptance: Acceptance }> {
  const changes = fromJson(amendment.changes);
  if (amendment.party === 'Licensee')
    return { changes, acceptance: { accepted_by: amendment.proposed_by, accepted_at: amendment.created_at } };

  for (const { frozen } of changes.added) {
    if (!(await db('terms_of_service').where({ id: frozen.termsOfService.id }).first('id')))
      throw new Problem('wrong-state', `The terms of "${frozen.title}" were deleted. Ask for a new proposal.`);
    frozen.termsOfService = await acceptedTerms(db, license, {
      title: frozen.title,
      terms_id: frozen.termsOfService.id,
    });
  }
  return { changes, acceptance: { accepted_by: actor.userId, accepted_at: now } };
}

async function insertSuccessor({ db }: Change<unknown>, expired: Deal, successor: Deal): Promise<void> {
  const license_id = successor.license.id;
  const acceptances = await db('terms_acceptances').where({ license_id: expired.license.id });
  await db('licenses').insert(successor.license);
  await insertMany(
    db,
    'terms_acceptances',
    acceptances.map((acceptance) => ({ ...acceptance, license_id })),
  );
  await insertMany(db, 'license_assets', successor.assets);
  await insertMany(db, 'license_contracts', successor.contracts);
  await inheritLocations(db, expired.license.id, license_id);
}
