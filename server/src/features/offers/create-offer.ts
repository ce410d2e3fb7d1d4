import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { unique } from '../../platform/collections';
import { insertMany } from '../../platform/database/dialect';
import { toJson } from '../../platform/database/json';
import type { OfferRow } from '../../platform/database/tables/grants';
import type { Context, Handler } from '../../platform/handler';
import { newId, newSecret, sha256 } from '../../platform/ids';
import { invalidField, Problem } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { readExpiry } from '../../platform/time-parameter';
import { type Change, transact } from '../../platform/transaction';
import { findAsset, lockAssets } from '../assets/load';
import { isOfferable } from '../assets/listing';
import { assertConsented } from '../derivatives/consent';
import { changeNegotiated } from '../licenses/read-schedule';
import { readComment } from '../licenses/save';
import { presentOffer } from './present';
import { announceOffer } from './standing';

export const createOffer: Handler<'createOffer'> = async (request) => {
  // An offer reaches a stranger's bell and mailbox.
  await limitRate(request, [['offer', request.actor.accountId]]);
  return transact(request, (change) => makeOffer(change, change.body, { finding_id: null, location: null }));
};

export async function makeOffer(
  change: Change<Context>,
  body: Schema<'NewOffer'>,
  occasion: Pick<OfferRow, 'finding_id' | 'location'>,
): Promise<Schema<'Offer'>> {
  const { db, actor, now, origin } = change;
  const assetIds = unique(body.assetIds);
  await assertOfferable(change, assetIds);
  const licensee_id = body.recipient === undefined ? null : await readRecipient(change, body.recipient);
  const terms = changeNegotiated({}, body, now);
  const token = licensee_id ? undefined : newSecret();

  const offer: OfferRow = {
    id: newId(),
    licensor_id: actor.accountId,
    licensee_id,
    token_hash: token ? sha256(token) : null,
    status: 'Open',
    message: readComment(body.message) ?? '',
    terms: Object.keys(terms).length > 0 ? toJson(terms) : null,
    ...occasion,
    created_by: actor.userId,
    created_at: now,
    expires_at: readExpiry(body.expiresAt, now),
    ended_at: null,
    end_comment: null,
  };
  await db('offers').insert(offer);
  await insertMany(
    db,
    'offer_assets',
    assetIds.map((asset_id, position) => ({ offer_id: offer.id, asset_id, position, dropped_at: null })),
  );
  await announceOffer(change, 'offer.created', offer, offer.message || undefined);
  const link = token && `${origin}/offers/claim?token=${token}`;
  return { ...(await presentOffer(change, offer)), link };
}

async function assertOfferable(change: Change<Context>, assetIds: string[]): Promise<void> {
  await lockAssets(change, assetIds);
  for (const id of assetIds) {
    const asset = await findAsset(change, id);
    authorize(change.actor, 'asset.offer', asset);
    if (!isOfferable(asset)) {
      const state = asset.status !== 'Published' ? asset.status : asset.archived_at ? 'archived' : 'suspended';
      throw new Problem('wrong-state', `"${asset.title}" is ${state}, so it cannot be offered.`);
    }
    await assertConsented(change, asset, 'offered');
  }
}

/** Never by address, which would tell anyone whether it has an account. */
async function readRecipient({ db, actor }: Change<Context>, typed: string): Promise<string> {
  const name = typed.trim().replace(/^@/, '');
  const enabled = db('accounts').whereNull('disabled_at');
  // The id first, so that nobody gets another's offers by taking its id as a username.
  const account =
    (await enabled.clone().where({ id: name }).first('id')) ??
    (await enabled.clone().where({ username_key: name.toLowerCase() }).first('id'));
  if (!account)
    throw invalidField('/recipient', `No account has the username "${name}". Check it, or make a link instead.`);
  if ([actor.accountId, actor.userId].includes(account.id))
    throw invalidField('/recipient', 'You cannot make an offer to yourself.');
  return account.id;
}
