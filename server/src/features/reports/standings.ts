import { isDeepStrictEqual } from 'node:util';
import type { Schema } from '../../platform/api';
import { groupBy, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson, type Json } from '../../platform/database/json';
import type { LicenseAssetRow, LicenseRow } from '../../platform/database/tables/licenses';
import type { LicenseEventData } from '../../platform/events/catalogue';
import { endOf } from '../licenses/billing-periods';
import { isLive } from '../licenses/lifecycle';
import type { Standing } from './outside-license';

/** For each project, the standings of each asset that was ever on one of its licenses, oldest first. */
export type Standings = Map<string, Map<string, Standing[]>>;

type Attached = Pick<LicenseAssetRow, 'license_id' | 'asset_id' | 'status' | 'accepted_at'>;

interface Logged {
  subject_id: string;
  type: string;
  data: Json<LicenseEventData>;
  created_at: number;
}

/** Those that can activate a license, or change which assets it grants and how far. */
const TURNING_POINTS: Schema<'LicenseEventType'>[] = [
  'license.reviewed',
  'license.amended',
  'license.continued',
  'license.asset_reviewed',
  'license.asset_revoked',
  'license.asset_removed',
];

/** Reads the licenses' past from the event log, in three queries however many projects there are. */
export async function loadStandings(db: Queryable, projectIds: string[], now: number): Promise<Standings> {
  const licenses = await db('licenses').whereIn('project_id', projectIds).orderBy(['created_at', 'id']);
  const ids = licenses.map(({ id }) => id);
  const attached = await db('license_assets')
    .whereIn('license_id', ids)
    .orderBy('added_in')
    .select('license_id', 'asset_id', 'status', 'accepted_at');
  const log = await db('events')
    .whereIn('subject_id', ids)
    .whereIn('type', TURNING_POINTS)
    .orderBy('sequence')
    .select<Logged[]>('subject_id', 'type', 'data', 'created_at');
  const attachedTo = groupBy(attached, (row) => row.license_id);
  const logOf = groupBy(log, (event) => event.subject_id);

  const standings: Standings = new Map(projectIds.map((id) => [id, new Map<string, Standing[]>()]));
  for (const license of licenses) {
    const ofProject = standings.get(license.project_id);
    const past = pastOf(license, attachedTo.get(license.id) ?? [], logOf.get(license.id) ?? [], now);
    for (const [assetId, own] of past) {
      const all = [...(ofProject?.get(assetId) ?? []), ...own].toSorted((a, b) => a.from - b.from);
      ofProject?.set(assetId, all.filter(isChange));
    }
  }
  return standings;
}

function pastOf(license: LicenseRow, attached: Attached[], log: Logged[], now: number): Map<string, Standing[]> {
  const under = { licenseId: license.id, licensorId: license.licensor_id };
  const past = new Map(unique(attached.map((row) => row.asset_id)).map((id): [string, Standing[]] => [id, []]));

  // Later assets come by a review, an amendment or a successor, which the log tells of.
  const termStart = license.term_starts_at ?? Infinity;
  for (const { asset_id, status, accepted_at } of attached) {
    const from = Math.max(accepted_at, license.created_at);
    const state = status === 'Pending' || status === 'Denied' ? 'asset-not-granted' : 'tentative';
    const own = past.get(asset_id);
    if (from < termStart || (own?.length === 0 && state !== 'tentative')) own?.push({ ...under, from, state });
  }

  let granted: string[] = [];
  for (const { type, data, created_at: from } of log) {
    const { license: snapshot, assetId } = fromJson(data);
    const before = assetId === undefined ? granted : unique([...granted, assetId]);
    granted = snapshot.assets.map(({ id }) => id);
    for (const { id, scope } of snapshot.assets) {
      const isActive = snapshot.status === 'Active';
      past.get(id)?.push({ ...under, from, ...(isActive ? { state: 'active', scope } : { state: 'tentative' }) });
    }
    for (const id of before.filter((held) => !granted.includes(held))) {
      const state = type === 'license.asset_revoked' && id === assetId ? 'asset-revoked' : 'asset-not-granted';
      past.get(id)?.push({ ...under, from, state });
    }
  }

  // From the row, since expiry counts from its moment and a renewal moves it.
  if (!isLive(license, now) || license.term_starts_at !== null) {
    const from = endOf(license);
    for (const own of past.values()) own.push({ ...under, from, state: 'license-ended' });
  }
  return past;
}

function isChange(standing: Standing, index: number, all: Standing[]): boolean {
  const previous = all[index - 1];
  return !previous || !isDeepStrictEqual({ ...previous, from: standing.from }, standing);
}
