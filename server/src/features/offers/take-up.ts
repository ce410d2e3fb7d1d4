import type { AccountActor } from '../../access/actor';
import { authorize } from '../../access/rules';
import { standingOffers } from '../../access/visibility';
import { isoDate } from '../../platform/clock';
import { fromJson, toJson } from '../../platform/database/json';
import type { OfferRow } from '../../platform/database/tables/grants';
import type { Context } from '../../platform/handler';
import type { Change } from '../../platform/transaction';
import type { Deal } from '../licenses/deal';
import { withTimeToRespond } from '../licenses/lifecycle';
import { saveLicense } from '../licenses/save';
import { scheduleOf } from '../licenses/schedule';
import { proposeLocation, refusalOfLocation } from '../locations/declare';
import { announceOffer } from './standing';

/**
 * Putting an offered asset on a license is what accepts an offer, by whichever road it gets there. `askedBy` is the
 * licensee's person, where the licensor completes what they asked for.
 */
export async function takeUpOffers(
  change: Change<Context>,
  current: Deal,
  assetIds: string[],
  askedBy?: string,
): Promise<Deal> {
  const { db, actor, now } = change;
  const { id: license_id, licensor_id, licensee_id } = current.license;
  const offers = await db('offers')
    .where({ licensor_id, licensee_id })
    .where(standingOffers(now))
    .whereIn('id', db('offer_assets').whereNull('dropped_at').whereIn('asset_id', assetIds).select('offer_id'))
    .whereNotIn('id', db('offer_licenses').where({ license_id }).select('offer_id'))
    .orderBy('id')
    .forUpdate();

  let deal = current;
  // The newest offer has the last word on the schedule.
  for (const offer of offers.sort((one, other) => one.created_at - other.created_at)) {
    if (actor.accountId === licensee_id) authorize(actor, 'offer.answer', offer);
    await db('offer_licenses').insert({ offer_id: offer.id, license_id, created_at: now });
    await db('offers').where({ id: offer.id }).update({ status: 'Accepted' });
    await announceOffer(change, 'offer.accepted', offer);
    deal = await proposeSchedule(change, deal, offer);
    if (offer.location && !(await refusalOfLocation(db, license_id, offer.location))) {
      const declarer = askedBy && actor.accountId !== licensee_id ? inNameOf(askedBy, licensee_id) : actor;
      await proposeLocation(
        { db, now, actor: declarer },
        deal,
        offer.location,
        `From the offer of ${isoDate(offer.created_at)}.`,
      );
    }
  }
  return deal;
}

/** It is the licensor's change, in the name of the offer's maker, so the licensee has yet to accept or counter it. */
async function proposeSchedule({ db, now }: Change<Context>, deal: Deal, offer: OfferRow): Promise<Deal> {
  const { license } = deal;
  if (!offer.terms || license.term_starts_at !== null) return deal;
  const previousTerms = scheduleOf(deal);
  const changed = {
    ...withTimeToRespond(license, now),
    negotiated: toJson({ ...fromJson(license.negotiated), ...fromJson(offer.terms) }),
    last_agreed_terms: license.last_agreed_terms ?? toJson(previousTerms),
  };
  return saveLicense({ db, now, actor: inNameOf(offer.created_by, offer.licensor_id) }, changed, {
    type: 'license.schedule_changed',
    previousTerms,
    terms: scheduleOf({ ...deal, license: changed }),
    comment: `Proposed in the offer of ${isoDate(offer.created_at)}.`,
  });
}

function inNameOf(userId: string, accountId: string): AccountActor {
  return { kind: 'account', userId, accountId, role: null, permissions: [] };
}
