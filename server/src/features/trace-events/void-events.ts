import type { Knex } from 'knex';
import { authorize } from '../../access/rules';
import { DAY } from '../../platform/clock';
import { fromJson, toJson } from '../../platform/database/json';
import type { TraceStreamRow, TraceVoidRow } from '../../platform/database/tables/trace-events';
import { recordEvents } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { Problem } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { loadAccounts } from '../accounts/present';
import { trackThresholds } from '../licenses/threshold';
import { findProject } from '../projects/load';
import { foldBatchSums } from './batch-sums';
import { presentVoid } from './list-voids';
import { rollUp, sumByDay, type Tally } from './rollups';
import { currentRevision, keyOf, lockStream } from './streams';
import { selectForVoid } from './void-selection';

export const previewTraceEventVoid: Handler<'previewTraceEventVoid'> = async (request) => {
  const { db, actor, body } = request;
  authorize(actor, 'project.voidTraceEvents', await findProject(request, body.projectId));
  const stream = { project_id: body.projectId, environment: body.environment };
  const revision = await currentRevision(db, stream);
  const { totals, licensors } = await selectForVoid(db, stream, body.selection, revision);
  const licensorIds = [...licensors.keys()];
  return { totals, revision, licensors: licensorIds.map(await loadAccounts(db, licensorIds)) };
};

export const voidTraceEvents: Handler<'voidTraceEvents'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body, now } = change;
    const project = await findProject(change, body.projectId);
    authorize(actor, 'project.voidTraceEvents', project);
    const reason = trimmedText(body.reason, '/reason', 3);
    const stream = await lockStream(change, { project_id: project.id, environment: body.environment });
    const selected = await selectForVoid(db, stream, body.selection, body.asOfRevision ?? stream.revision);
    if (selected.totals.events === 0)
      throw new Problem('wrong-state', 'There is nothing to void: no event that still counts is in this selection.');

    const row: TraceVoidRow = {
      id: newId(),
      ...keyOf(stream),
      revision: await withdraw(change, stream, selected.events),
      reason,
      selection: toJson(body.selection),
      created_by: actor.userId,
      created_at: now,
    };
    const seen = [...new Map([...selected.licensors, [project.owner_id, selected.totals]])];
    const shared = { projectId: project.id, name: project.name, environment: stream.environment, reason };
    await db('trace_voids').insert(row);
    await db('trace_void_totals').insert(
      seen.map(([account_id, totals]) => ({
        void_id: row.id,
        account_id,
        project_id: project.id,
        totals: toJson(totals),
      })),
    );
    await recordEvents(
      change,
      seen.map(([accountId, { events }]) => ({
        type: 'void.created',
        subjectId: row.id,
        audience: [accountId],
        data: { ...shared, creatorId: project.owner_id, events },
      })),
    );
    return presentVoid(row, selected.totals, await loadAccounts(db, [actor.userId]), true);
  });

/** Marks the events as voided and takes them out of the rollups. Gives the stream's new revision. */
async function withdraw({ db, now }: Change, stream: TraceStreamRow, events: Knex.QueryBuilder): Promise<number> {
  const alike = ['type', 'asset_id', 'platform', 'territory', 'currency'];
  const cuts = fromJson(stream.cuts);
  const sidesOfCuts =
    cuts.length > 0 ? [`case ${cuts.map((cut) => `when occurred_at < ${cut} then ${cut}`).join(' ')} end`] : [];
  const tallies = await events
    .clone()
    .groupBy(alike)
    .groupByRaw([`occurred_at - occurred_at % ${DAY}`, ...sidesOfCuts].join())
    .min({ occurred_at: 'occurred_at' })
    .sum({ quantity: 'quantity', amount: 'amount' })
    .select<(Tally & { magnitude: number })[]>(
      ...alike,
      db.raw('count(*) as events, sum(abs(coalesce(amount, 0)) + coalesce(quantity, 0)) as magnitude'),
    );
  const revision = stream.revision + 1;
  const magnitude = tallies.reduce((left, tally) => left - tally.magnitude, stream.magnitude);
  await events.clone().update({ voided_in: revision });
  await foldBatchSums(db, stream);
  await rollUp(db, stream, sumByDay(tallies, cuts), -1);
  await db('trace_streams').where(keyOf(stream)).update({ revision, magnitude, unfolded: 0 });
  await trackThresholds({ db, now }, stream, tallies);
  return revision;
}
