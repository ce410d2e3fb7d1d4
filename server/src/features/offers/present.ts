import { holds } from '../../access/permissions';
import { may } from '../../access/rules';
import { assetsVisibleTo } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { byId, groupBy, present, unique } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { OfferRow } from '../../platform/database/tables/grants';
import type { Context } from '../../platform/handler';
import { loadAccounts } from '../accounts/present';
import { presentAssets } from '../assets/present';
import { isStanding, statusOf } from './standing';

/** The same few queries, however many offers there are. */
export async function presentOffers(context: Context, offers: OfferRow[]): Promise<Schema<'Offer'>[]> {
  if (offers.length === 0) return [];
  const { db, actor, clock } = context;
  const ids = offers.map(({ id }) => id);
  const offered = db('offer_assets').whereIn('offer_id', ids);
  const assetsOf = groupBy(await offered.clone().orderBy('position'), (row) => row.offer_id);
  const visible = new Set(
    await db('assets')
      .whereIn('id', offered.clone().select('asset_id'))
      .where(assetsVisibleTo(actor.accountId, clock.now()))
      .pluck('id'),
  );
  const visibleIn = (id: string): string[] =>
    (assetsOf.get(id) ?? []).map((row) => row.asset_id).filter((assetId) => visible.has(assetId));
  const firstIds = holds(actor, 'assets:read') ? unique(ids.flatMap((id) => visibleIn(id).slice(0, 1))) : [];
  const firstAssets = byId(await presentAssets(context, await db('assets').whereIn('id', firstIds)));
  const licenses = await db('offer_licenses')
    .join('licenses', 'licenses.id', 'offer_licenses.license_id')
    .join('projects', 'projects.id', 'licenses.project_id')
    .whereIn('offer_id', ids)
    .orderBy('offer_licenses.created_at')
    .select<{ offer_id: string; id: string; name: string }[]>('offer_id', 'licenses.id', 'projects.name');
  const account = await loadAccounts(
    db,
    offers.flatMap(({ licensor_id, licensee_id }) => [licensor_id, licensee_id ?? licensor_id]),
  );

  return offers.map((offer) => {
    const assetIds = visibleIn(offer.id);
    return {
      id: offer.id,
      status: statusOf(offer, clock.now()),
      owner: account(offer.licensor_id),
      recipient: offer.licensee_id ? account(offer.licensee_id) : undefined,
      byLink: offer.token_hash !== null,
      message: offer.message,
      terms: offer.terms ? fromJson(offer.terms) : undefined,
      location: offer.location ?? undefined,
      assetCount: assetsOf.get(offer.id)?.length ?? 0,
      assetIds,
      firstAsset: firstAssets.get(assetIds[0] ?? ''),
      licenses: licenses.filter((row) => row.offer_id === offer.id).map(({ id, name }) => ({ id, projectName: name })),
      createdAt: iso(offer.created_at),
      expiresAt: optionalIso(offer.expires_at),
      endedAt: optionalIso(offer.ended_at),
      endComment: offer.end_comment ?? undefined,
      allowedActions: allowedActions(context, offer),
    };
  });
}

export async function presentOffer(context: Context, offer: OfferRow): Promise<Schema<'Offer'>> {
  return present((await presentOffers(context, [offer]))[0], 'offer');
}

function allowedActions({ actor, clock }: Context, offer: OfferRow): Schema<'OfferAction'>[] {
  if (!isStanding(offer, clock.now())) return [];
  if (may(actor, 'offer.withdraw', offer)) return ['withdraw'];
  if (!may(actor, 'offer.answer', offer)) return [];
  return offer.status === 'Open' ? ['license', 'decline'] : ['license'];
}
