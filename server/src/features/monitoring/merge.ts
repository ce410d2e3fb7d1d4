// What a person or a program says of a copy, laid over what is known of it. Pure.
import type { Schema } from '../../platform/api';
import { unique } from '../../platform/collections';
import { toJson } from '../../platform/database/json';
import type { FindingAssetRow, FindingRow } from '../../platform/database/tables/findings';
import { newId } from '../../platform/ids';
import { byScore, type Finding } from './load';
import { placeKey, platformOf, titleOf } from './place';

export type NamedAsset = Pick<FindingAssetRow, 'asset_id' | 'title' | 'score' | 'likeness'>;

/** Whatever is left out stays as it is. */
export interface Details {
  title?: string;
  platforms?: Schema<'FindingPlatform'>[];
  status?: Schema<'FindingStatus'>;
  impressions?: number;
  firstSeenAt?: number;
  lastSeenAt?: number;
}

export const MAX_ASSETS = 50;

export function inThousandths(score: number | undefined): number | null {
  return score === undefined ? null : Math.round(score * 1000);
}

type Origin = Pick<FindingRow, 'owner_id' | 'url' | 'place_key' | 'source'>;

export function newFinding(origin: Origin, details: Details, assets: NamedAsset[], now: number): Finding {
  const firstSeenAt = details.firstSeenAt ?? details.lastSeenAt ?? now;
  const row: FindingRow = {
    id: newId(),
    ...origin,
    title: titleOf(undefined, origin.url ?? ''),
    search_text: '',
    platforms: toJson([platformOf(origin.url)]),
    status: 'Open',
    impressions: 0,
    evidence: null,
    stored_bytes: 0,
    override: null,
    first_seen_at: firstSeenAt,
    last_seen_at: firstSeenAt,
    created_at: now,
    updated_at: now,
  };
  return withAssetList(withDetails({ row, assets: [] }, details), assets);
}

export function withDetails({ row, assets }: Finding, details: Details): Finding {
  const { title, platforms, status = row.status, impressions = row.impressions } = details;
  const changed: FindingRow = {
    ...row,
    title: title === undefined ? row.title : titleOf(title, row.url ?? row.title),
    platforms: platforms ? toJson(platforms.length > 0 ? unique(platforms) : [platformOf(row.url)]) : row.platforms,
    status,
    impressions,
    first_seen_at: details.firstSeenAt ?? row.first_seen_at,
    last_seen_at: details.lastSeenAt ?? row.last_seen_at,
  };
  return { row: changed, assets };
}

/** Another sighting can only widen the time over which the copy was seen. */
export function seenAgain(finding: Finding, details: Details): Finding {
  const times = [details.firstSeenAt ?? [], details.lastSeenAt ?? []].flat();
  const firstSeenAt = Math.min(finding.row.first_seen_at, ...times);
  return withDetails(finding, { ...details, firstSeenAt, lastSeenAt: Math.max(finding.row.last_seen_at, ...times) });
}

/** An asset that stays keeps what content match saw of it. A measured score is evidence, so no typed one replaces it. */
export function withAssetList({ row, assets }: Finding, named: NamedAsset[]): Finding {
  const listed = named.map((asset): FindingAssetRow => {
    const known = assets.find(({ asset_id }) => asset_id === asset.asset_id);
    return {
      finding_id: row.id,
      asset_id: asset.asset_id,
      place_key: row.place_key,
      title: known?.title ?? asset.title,
      score: known?.likeness && !asset.likeness ? known.score : (asset.score ?? known?.score ?? null),
      likeness: asset.likeness ?? known?.likeness ?? null,
    };
  });
  return { row, assets: [...new Map(listed.map((asset) => [asset.asset_id, asset])).values()].sort(byScore) };
}

export function withMoreAssets(finding: Finding, named: NamedAsset[]): Finding {
  const { row, assets } = withAssetList(finding, [...finding.assets, ...named]);
  return { row, assets: assets.slice(0, MAX_ASSETS) };
}

/** An override was a judgement of the old place. */
export function movedTo(finding: Finding, url: string): Finding {
  const { row, assets } = finding;
  const key = placeKey(row.owner_id, url);
  const moved = key === row.place_key ? {} : { place_key: key, platforms: toJson([platformOf(url)]), override: null };
  return withAssetList({ row: { ...row, url, ...moved }, assets }, assets);
}

export function names(finding: Finding, { asset_id }: Pick<NamedAsset, 'asset_id'>): boolean {
  return finding.assets.some((asset) => asset.asset_id === asset_id);
}

/** Records an entry among the findings at its place: in the one that names any of its assets, or else as a new one. */
export function enter(here: Finding[], origin: Origin, details: Details, assets: NamedAsset[], now: number): Finding {
  const known = here.find((finding) => assets.some((asset) => names(finding, asset)));
  if (!known) return newFinding(origin, details, assets, now);
  const free = assets.filter((asset) => !here.some((other) => other !== known && names(other, asset)));
  return withMoreAssets(seenAgain(known, details), free);
}
