import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { unique } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { TraceEventRow } from '../../platform/database/tables/trace-events';
import type { Context } from '../../platform/handler';
import { outsideLicense, type Standing, standingAt } from '../reports/outside-license';
import { loadStandings } from '../reports/standings';
import type { FoundEvents } from './find-events';
import { keyOf } from './streams';

type Presenter = (rows: TraceEventRow[]) => Promise<Schema<'ReportedEvent'>[]>;

/** Loads once what every page of these events needs. */
export async function eventPresenter(context: Context, found: FoundEvents): Promise<Presenter> {
  const { db, actor, clock } = context;
  const { project, stream, licenses, asOfRevision = Infinity } = found;
  const licenseIds = licenses.map(({ id }) => id);
  const held = await db('license_assets')
    .whereIn('license_id', licenseIds)
    .orderBy('accepted_at')
    .select('asset_id', 'frozen');
  const assets = new Map(held.map(({ asset_id: id, frozen }) => [id, { id, title: fromJson(frozen).title }]));
  const standings = (await loadStandings(db, [project.id], clock.now())).get(project.id);
  const standingsOf = (assetId: string): Standing[] => standings?.get(assetId) ?? [];
  // An asset can change hands, so it is the caller's to know of only while it was under one of the caller's licenses.
  const knownAsset = ({ asset_id: id, occurred_at }: TraceEventRow): Schema<'ReportedEvent'>['asset'] => {
    if (id === null) return undefined;
    const standing = standingAt(standingsOf(id), occurred_at);
    return !standing || licenseIds.includes(standing.licenseId) ? assets.get(id) : undefined;
  };
  const mayVoid = may(actor, 'project.voidTraceEvents', project);

  return async (rows) => {
    const revisions = unique(rows.flatMap((row) => row.voided_in ?? [])).filter((revision) => revision <= asOfRevision);
    const voids = await db('trace_voids')
      .where(keyOf(stream))
      .whereIn('revision', revisions)
      .select('id', 'revision', 'reason', 'created_at');
    const voidAt = new Map<number | null, Schema<'ReportedEvent'>['voided']>(
      voids.map((row) => [row.revision, { voidId: row.id, reason: row.reason, voidedAt: iso(row.created_at) }]),
    );

    return rows.map((row) => {
      const asset = knownAsset(row);
      // Senders often build an event's id and address from its asset's.
      const secret = asset ? null : row.asset_id;
      const voided = voidAt.get(row.voided_in);
      return {
        id: secret ? row.id.replaceAll(secret, '…') : row.id,
        projectId: row.project_id,
        environment: row.environment,
        type: row.type,
        occurredAt: iso(row.occurred_at),
        receivedAt: iso(row.received_at),
        asset,
        quantity: row.quantity ?? undefined,
        amount: row.amount ?? undefined,
        currency: row.currency ?? undefined,
        platform: row.platform ?? undefined,
        territory: row.territory ?? undefined,
        url: secret ? undefined : (row.url ?? undefined),
        importId: project.owner_id === actor.accountId ? (row.import_id ?? undefined) : undefined,
        flag: asset && !voided ? outsideLicense(standingsOf(asset.id), row) : undefined,
        voided,
        allowedActions: mayVoid && row.voided_in === null ? ['void'] : [],
      };
    });
  };
}
