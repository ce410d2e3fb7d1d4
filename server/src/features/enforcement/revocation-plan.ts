// What revoking a finding ends. The preview and the revocation both read it, so they cannot disagree.
import type { Knex } from 'knex';
import type { Schema } from '../../platform/api';
import { firstOfEach, groupBy, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';
import type { FindingRow } from '../../platform/database/tables/findings';
import type { LicenseAssetRow } from '../../platform/database/tables/licenses';
import { loadAccounts } from '../accounts/present';
import { approvedAssets } from '../licenses/deal';
import { loadDeals } from '../licenses/load';
import { loadAcceptedLocations } from '../locations/accepted';
import { authorizedAmong, loadGrounds } from '../monitoring/grounds';
import type { Finding } from '../monitoring/load';
import { type Ground, judge } from '../monitoring/verdict';
import { notInFinding } from './unauthorized';

const SHOWN_FINDINGS = 10;

type Choice = Pick<Schema<'NewFindingRevocation'>, 'assetId' | 'scope'>;

export async function planRevocation(
  db: Queryable,
  { row, assets }: Finding,
  { assetId, scope = 'Assets' }: Choice,
  now: number,
): Promise<Schema<'FindingRevocation'>> {
  const named = assets.map(({ asset_id }) => asset_id);
  if (assetId !== undefined && !named.includes(assetId)) throw notInFinding(assetId);
  const grounds = await groundsOf(db, row.owner_id, assetId === undefined ? named : [assetId]);
  // The verdict names one license, but the use stays authorized while any other covers it.
  const covering = groupBy(
    [...grounds.values()].flat().filter((ground) => judge(row.url, [ground], now).reason === 'authorized'),
    ({ license_id }) => license_id,
  );
  const ids = [...covering.keys()];
  const deals = await loadDeals(db, await db('licenses').whereIn('id', ids).orderBy('id'));
  const locations = await loadAcceptedLocations(db, ids);
  const account = await loadAccounts(
    db,
    deals.map(({ license }) => license.licensee_id),
  );

  const licenses = deals.map((deal): Schema<'RevokedLicense'> => {
    const { id, revision, licensee_id } = deal.license;
    const isRevoked = (held: LicenseAssetRow): boolean =>
      scope === 'License' || (covering.get(id) ?? []).some(({ asset_id }) => asset_id === held.asset_id);
    const kept = approvedAssets(deal).filter((held) => !isRevoked(held));
    return {
      id,
      revision,
      projectName: deal.project.name,
      licensee: account(licensee_id),
      endsLicense: kept.length === 0,
      revokedAssets: approvedAssets(deal).filter(isRevoked).map(nameOf),
      keptAssets: kept.map(nameOf),
      locations: (locations.get(id) ?? []).map(({ url }) => url),
    };
  });
  const others = await losingAuthorization(db, row, licenses, now);
  return {
    licenses,
    clearsOverride: row.override !== null && fromJson(row.override).isAuthorized,
    otherFindings: others.slice(0, SHOWN_FINDINGS),
    otherFindingCount: others.length,
  };
}

function nameOf({ asset_id, frozen }: LicenseAssetRow): Schema<'NamedAsset'> {
  return { id: asset_id, title: fromJson(frozen).title };
}

function groundsOf(db: Queryable, ownerId: string, assetIds: string[]): Promise<Map<string, Ground[]>> {
  return loadGrounds(db, ownerId, (held) => void held.whereIn('license_assets.asset_id', assetIds));
}

async function losingAuthorization(
  db: Queryable,
  { id, owner_id }: FindingRow,
  licenses: Schema<'RevokedLicense'>[],
  now: number,
): Promise<Schema<'FindingRevocation'>['otherFindings']> {
  const assetIds = unique(licenses.flatMap(({ revokedAssets }) => revokedAssets.map((asset) => asset.id)));
  if (assetIds.length === 0) return [];
  const naming = db('finding_assets as revoked').whereIn('revoked.asset_id', assetIds).select('revoked.finding_id');
  const exposed = (query: Knex.QueryBuilder): void => {
    query.where({ 'findings.owner_id': owner_id, 'findings.status': 'Open' }).whereNull('findings.override');
    query.whereNot('findings.id', id).whereIn('findings.id', naming);
  };
  const authorized = new Set(await authorizedAmong(db, owner_id, exposed, now));
  const copies = await db('findings')
    .join('finding_assets', 'finding_assets.finding_id', 'findings.id')
    .where(exposed)
    .whereIn('asset_id', assetIds)
    .orderBy('first_seen_at', 'desc')
    .select<(Pick<FindingRow, 'id' | 'title' | 'url'> & { asset_id: string })[]>(
      'id',
      'findings.title',
      'url',
      'asset_id',
    );

  const grounds = await groundsOf(db, owner_id, assetIds);
  const stays = ({ license_id, asset_id }: Ground): boolean =>
    !licenses.some(
      (license) => license.id === license_id && license.revokedAssets.some((asset) => asset.id === asset_id),
    );
  const lost = copies.filter(
    (copy) =>
      authorized.has(copy.id) &&
      judge(copy.url, (grounds.get(copy.asset_id) ?? []).filter(stays), now).reason !== 'authorized',
  );
  return firstOfEach(lost, (copy) => copy.id).map((copy) => ({ id: copy.id, title: copy.title }));
}
