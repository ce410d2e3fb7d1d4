// What has been done about a finding, and what can be.
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { groupBy } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { longList } from '../../platform/database/dialect';
import { fromJson } from '../../platform/database/json';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { FindingRow } from '../../platform/database/tables/findings';
import type { OfferRow } from '../../platform/database/tables/grants';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import { loadAccounts } from '../accounts/present';
import { isOfferable } from '../assets/listing';
import { statusAt } from '../licenses/lifecycle';
import type { Finding } from '../monitoring/load';
import { statusOf } from '../offers/standing';

export type Measures = Pick<Schema<'Finding'>, 'takedowns' | 'offers'>;

/** The same few queries, however many findings there are. */
export async function loadMeasures(
  db: Queryable,
  findings: Finding[],
  now: number,
): Promise<(findingId: string) => Measures> {
  const ofFindings = longList(
    db,
    'finding_id',
    findings.map(({ row }) => row.id),
  );
  const notices = await db('takedowns')
    .where(ofFindings)
    .orderBy('created_at', 'desc')
    .select('id', 'finding_id', 'status', 'recipient', 'created_at');
  const offers = await db('offers').where(ofFindings).orderBy('created_at', 'desc');
  const presentOffer = await offerPresenter(db, offers, now);
  const noticesOf = groupBy(notices, ({ finding_id }) => finding_id);
  const offersOf = groupBy(offers, ({ finding_id }) => finding_id ?? '');

  return (findingId) => ({
    takedowns: (noticesOf.get(findingId) ?? []).map(({ id, status, recipient, created_at }) => ({
      id,
      status,
      recipientName: fromJson(recipient).name,
      createdAt: iso(created_at),
    })),
    offers: (offersOf.get(findingId) ?? []).map(presentOffer),
  });
}

async function offerPresenter(
  db: Queryable,
  offers: OfferRow[],
  now: number,
): Promise<(offer: OfferRow) => Schema<'FindingOffer'>> {
  const account = await loadAccounts(
    db,
    offers.flatMap(({ licensee_id }) => licensee_id ?? []),
  );
  const taken = await db('offer_licenses')
    .join('licenses', 'licenses.id', 'offer_licenses.license_id')
    .join('projects', 'projects.id', 'licenses.project_id')
    .where(
      longList(
        db,
        'offer_id',
        offers.map(({ id }) => id),
      ),
    )
    .orderBy('offer_licenses.created_at')
    .select<(LicenseRow & { offer_id: string; name: string })[]>('offer_id', 'licenses.*', 'projects.name');

  return (offer) => ({
    id: offer.id,
    status: statusOf(offer, now),
    recipient: offer.licensee_id ? account(offer.licensee_id) : undefined,
    licenses: taken
      .filter(({ offer_id }) => offer_id === offer.id)
      .map((license) => ({ id: license.id, projectName: license.name, status: statusAt(license, now) })),
    createdAt: iso(offer.created_at),
    expiresAt: optionalIso(offer.expires_at),
  });
}

/** For someone who may change the finding. `owned` holds those of its assets that are still the account's. */
export function remediesFor(
  { url }: FindingRow,
  assets: Schema<'FindingAsset'>[],
  owned: Map<string, AssetRow>,
  { offers }: Measures,
): [Schema<'FindingAction'>, boolean][] {
  const unauthorized = assets.flatMap(({ id, isAuthorized }) => (isAuthorized ? [] : (owned.get(id) ?? [])));
  return [
    ['revoke', assets.some(({ isAuthorized }) => isAuthorized)],
    ['prepareTakedown', url !== null && unauthorized.length > 0],
    ['offerLicense', unauthorized.some(isOfferable) && !offers.some(({ status }) => status === 'Open')],
  ];
}
