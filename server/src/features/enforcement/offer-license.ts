import type { Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { transact } from '../../platform/transaction';
import { isOfferable } from '../assets/listing';
import { readLocation } from '../locations/address';
import { lockFinding } from '../monitoring/load';
import { presentFinding } from '../monitoring/present';
import { makeOffer } from '../offers/create-offer';
import { unauthorizedAssets } from './unauthorized';

const MAX_OFFERS = 20;

export const offerFindingLicense: Handler<'offerFindingLicense'> = async (request) => {
  await limitRate(request, [['offer', request.actor.accountId]]);
  return transact(request, async (change) => {
    const { path, body } = change;
    await lockFinding(change, path.id);
    const finding = await presentFinding(change, path.id);
    const copied = (await unauthorizedAssets(change, finding, body.assetIds)).map(({ asset }) => asset);
    if (finding.offers.some(({ status }) => status === 'Open')) {
      throw new Problem('already-exists', 'This finding has an Open offer. Withdraw it to make a new link.');
    }
    if (finding.offers.length >= MAX_OFFERS) {
      throw new Problem('limit-reached', `Up to ${MAX_OFFERS} offers can be made from one finding.`);
    }

    // An archived asset is left out, unless it was asked for or is all there is: then the refusal names it.
    const assets = !body.assetIds && copied.some(isOfferable) ? copied.filter(isOfferable) : copied;
    const place = readLocation(finding.url ?? '');
    const occasion = { finding_id: finding.id, location: 'url' in place ? place.url : null };
    return makeOffer(change, { ...body, assetIds: assets.map(({ id }) => id) }, occasion);
  });
};
