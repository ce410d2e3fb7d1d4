import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { byId, namesWhere, present, unique } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { FindingAssetRow } from '../../platform/database/tables/findings';
import type { Context } from '../../platform/handler';
import { type AccountLookup, loadAccounts } from '../accounts/present';
import { loadMeasures, type Measures, remediesFor } from '../enforcement/measures';
import { presentPreviews } from '../files/previews';
import { statusAt } from '../licenses/lifecycle';
import { inSeconds } from '../match/present-side';
import { evidenceOf } from './evidence';
import { previewLink } from './evidence-links';
import { loadGrounds } from './grounds';
import { type Finding, findFinding } from './load';
import { explain, type Ground, judge, type Judgement } from './verdict';

interface Known {
  assets: Map<string, AssetRow>;
  grounds: Map<string, Ground[]>;
  account: AccountLookup;
  measures: (findingId: string) => Measures;
  now: number;
}

const remedyFor = (isAuthorized: boolean): Schema<'FindingRemedy'> => (isAuthorized ? 'Revoke' : 'DMCA');

/** For findings of the caller's account. The number of queries does not grow with theirs. */
export async function presentFindings(
  context: Context,
  findings: Finding[],
  now = context.clock.now(),
): Promise<Schema<'Finding'>[]> {
  const { db, actor } = context;
  const ids = unique(findings.flatMap(({ assets }) => assets.map(({ asset_id }) => asset_id)));
  const assets = byId(await db('assets').whereIn('id', ids).where({ owner_id: actor.accountId }));
  const grounds = await loadGrounds(db, actor.accountId, (held) => void held.whereIn('license_assets.asset_id', ids));
  const account = await loadAccounts(db, [
    ...[...grounds.values()].flat().map(({ licensee_id }) => licensee_id),
    ...findings.flatMap(({ row }) => (row.override ? fromJson(row.override).userId : [])),
  ]);
  const measures = await loadMeasures(db, findings, now);
  return findings.map((finding) => presentOne(context, finding, { assets, grounds, account, measures, now }));
}

export async function presentFinding(context: Context, id: string): Promise<Schema<'Finding'>> {
  return present((await presentFindings(context, [await findFinding(context, id)]))[0], 'finding');
}

function presentOne(context: Context, finding: Finding, known: Known): Schema<'Finding'> {
  const { row } = finding;
  const assets = finding.assets.map((asset) => presentAsset(context, finding, asset, known));
  const { isAuthorized, action, verdict } = present(assets.find((each) => !each.isAuthorized) ?? assets[0], 'asset');
  const evidence = evidenceOf(finding);
  const override = row.override ? fromJson(row.override) : undefined;
  const mayEdit = may(context.actor, 'finding.edit', row);
  const measures = known.measures(row.id);
  const checks: [Schema<'FindingAction'>, boolean][] = [
    ['edit', mayEdit],
    ['delete', mayEdit && measures.takedowns.length === 0],
    ['dismiss', mayEdit && row.status === 'Open'],
    ['reopen', mayEdit && row.status === 'Dismissed'],
    ['override', mayEdit],
    ['downloadEvidence', Boolean(evidence?.fileId)],
    ...(mayEdit ? remediesFor(row, assets, known.assets, measures) : []),
  ];
  return {
    id: row.id,
    url: row.url ?? undefined,
    title: row.title,
    platforms: fromJson(row.platforms),
    status: row.status,
    source: row.source,
    impressions: row.impressions,
    firstSeenAt: iso(row.first_seen_at),
    lastSeenAt: iso(row.last_seen_at),
    contentPreview: evidence?.previewId ? previewLink(context, row.id) : undefined,
    evidence: evidence && {
      filename: evidence.filename,
      byteSize: evidence.byteSize,
      sha256: evidence.sha256,
      mediaUrl: evidence.mediaUrl ?? undefined,
      capturedAt: iso(evidence.capturedAt),
      isStored: evidence.fileId !== null,
    },
    isAuthorized,
    action,
    verdict,
    override: override && {
      isAuthorized: override.isAuthorized,
      note: override.note,
      createdBy: known.account(override.userId),
      createdAt: iso(override.at),
    },
    assets,
    ...measures,
    createdAt: iso(row.created_at),
    updatedAt: iso(row.updated_at),
    allowedActions: namesWhere(checks),
  };
}

function presentAsset(
  context: Context,
  { row }: Finding,
  named: FindingAssetRow,
  known: Known,
): Schema<'FindingAsset'> {
  const { asset_id: id, score } = named;
  const asset = known.assets.get(id);
  const title = asset?.title ?? named.title;
  const likeness = named.likeness ? presentLikeness(named.likeness) : undefined;
  const judged: Judgement = asset ? judge(row.url, known.grounds.get(id) ?? [], known.now) : { reason: 'asset-moved' };
  const verdict = presentVerdict(judged, title, known);
  const override = row.override ? fromJson(row.override) : undefined;
  const isAuthorized = override?.isAuthorized ?? judged.reason === 'authorized';
  if (override) {
    const marked = `${known.account(override.userId).displayName} marked this ${isAuthorized ? 'Authorized' : 'Not Authorized'}.`;
    Object.assign(verdict, { reason: 'overridden', message: `${marked} By the licenses alone: ${verdict.message}` });
  }
  return {
    id,
    title,
    previewImageUrl: asset && previewOf(context, asset, likeness),
    useCases: asset ? fromJson(asset.terms).useCases : [],
    confidenceScore: score === null ? undefined : score / 1000,
    likeness,
    isAuthorized,
    action: remedyFor(isAuthorized),
    verdict,
  };
}

function presentLikeness(stored: NonNullable<FindingAssetRow['likeness']>): Schema<'FindingLikeness'> {
  const { originalStartMs, copyStartMs, durationMs, ...rest } = fromJson(stored);
  return {
    ...rest,
    originalStartSeconds: inSeconds(originalStartMs),
    copyStartSeconds: inSeconds(copyStartMs),
    durationSeconds: inSeconds(durationMs),
  };
}

function previewOf(context: Context, asset: AssetRow, likeness?: Schema<'FindingLikeness'>): string | undefined {
  return presentPreviews(context, {
    mediaId: likeness?.basis === 'picture' ? likeness.mediaId : asset.preview_media_id,
    alignment: fromJson(asset.preview_alignment),
    isPublic: false,
    isMarked: asset.watermarked_at !== null,
  }).md;
}

function presentVerdict(judged: Judgement, title: string, { account, now }: Known): Schema<'FindingVerdict'> {
  const { reason, cover } = judged;
  if (!cover) return { reason, message: explain(judged, title, '') };
  const { ground, location } = cover;
  const licensee = account(ground.licensee_id);
  const license = {
    id: ground.license_id,
    status: statusAt(ground, now),
    projectId: ground.project_id,
    projectName: ground.project_name,
    licensee,
    location: location.url,
    authorizedUseCases: reason === 'authorized' ? [ground.use_case] : [],
  };
  return { reason, message: explain(judged, title, licensee.displayName), license };
}
