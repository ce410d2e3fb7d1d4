import type { Knex } from 'knex';
import { groupBy, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { longList } from '../../platform/database/dialect';
import { fromJson } from '../../platform/database/json';
import type { FindingRow } from '../../platform/database/tables/findings';
import { HOLDING_COLUMNS, holdings } from '../licenses/holdings';
import { placeOf } from '../locations/address';
import { type Ground, isInProduction, judge } from './verdict';

type Filter = (query: Knex.QueryBuilder) => void;

/** What verdicts rest on, by asset, in two queries. `assets` is a condition on `license_assets`. */
export async function loadGrounds(db: Queryable, ownerId: string, assets: Filter): Promise<Map<string, Ground[]>> {
  const held = await holdings(db)
    .join('projects', 'projects.id', 'licenses.project_id')
    .where({ 'licenses.licensor_id': ownerId, 'assets.owner_id': ownerId })
    .where(assets)
    .orderBy('licenses.created_at', 'desc')
    .orderBy('licenses.id')
    .select<Omit<Ground, 'locations'>[]>(
      ...HOLDING_COLUMNS,
      'licenses.licensee_id',
      'licenses.project_id',
      'licenses.use_case',
      'projects.name as project_name',
    );
  const declared = await db('license_locations')
    .where(longList(db, 'license_id', unique(held.map(({ license_id }) => license_id))))
    .orderBy('created_at', 'desc')
    .select('license_id', 'url', 'status');
  const locations = groupBy(
    declared.map((location) => ({ ...location, host: placeOf(location.url)?.host })),
    ({ license_id }) => license_id,
  );
  const grounds = held.map((holding) => ({ ...holding, locations: locations.get(holding.license_id) ?? [] }));
  return groupBy(grounds, ({ asset_id }) => asset_id);
}

type Candidate = Pick<FindingRow, 'id' | 'url' | 'override'> & { asset_id: string };

/**
 * Which of the `matching` findings are authorized. The judging is not repeated in SQL, so the filter and the counts
 * cannot disagree with the rows. SQL only leaves out the findings that nothing could authorize.
 */
export async function authorizedAmong(
  db: Queryable,
  ownerId: string,
  matching: Filter,
  now: number,
): Promise<string[]> {
  const grounds = await loadGrounds(db, ownerId, (assets) => {
    assets.whereExists(db('finding_assets').whereRaw('finding_assets.asset_id = license_assets.asset_id'));
  });
  const mayAuthorize = (ground: Ground): boolean => ground.locations.length > 0 && isInProduction(ground, now);
  const granted = [...grounds].flatMap(([assetId, ofAsset]) => (ofAsset.some(mayAuthorize) ? assetId : []));
  const ungranted = db('finding_assets as named')
    .whereRaw('named.finding_id = findings.id')
    .whereNot(longList(db, 'named.asset_id', granted));
  const candidates = await db('findings')
    .join('finding_assets', 'finding_assets.finding_id', 'findings.id')
    .where(matching)
    .where((could) => void could.whereNotNull('findings.override').orWhereNotExists(ungranted))
    .select<Candidate[]>('findings.id', 'findings.url', 'findings.override', 'finding_assets.asset_id');

  const isAuthorized = ({ url, override, asset_id }: Candidate): boolean =>
    override ? fromJson(override).isAuthorized : judge(url, grounds.get(asset_id) ?? [], now).reason === 'authorized';
  return [...groupBy(candidates, ({ id }) => id)].flatMap(([id, assets]) => (assets.every(isAuthorized) ? id : []));
}
