import type { Schema } from '../../platform/api';
import type { Handler } from '../../platform/handler';
import { transact } from '../../platform/transaction';
import { assetsEverLicensed, type EventContent, readTraceEvent } from './read-event';
import { type Outcome, storeEvents } from './store-events';

export const reportTraceEvents: Handler<'reportTraceEvents'> = async (request) => {
  const { db, actor, body, clock } = request;
  // Before the transaction, so that the stream's next batch need not wait for it.
  const licensedAssets = await assetsEverLicensed(db, actor.projectId);
  const receivedAt = clock.now();
  const read = body.events.map((event) => readTraceEvent(event, licensedAssets, receivedAt));
  const valid = read.filter((event): event is EventContent => !('code' in event));

  return transact(request, async (change) => {
    await change.db('trace_keys').where({ id: actor.keyId }).update({ last_used_at: change.now });
    const stream = { project_id: actor.projectId, environment: actor.environment };
    const stored = (await storeEvents(change, stream, valid)).values();
    const outcomes = read.map((event) => ('code' in event ? event : stored.next().value));
    return receiptOf(body.events, outcomes);
  });
};

function receiptOf(sent: { id: string }[], outcomes: (Outcome | undefined)[]): Schema<'TraceReceipt'> {
  const receipt: Schema<'TraceReceipt'> = { accepted: 0, duplicates: 0, rejected: [] };
  for (const [index, { id }] of sent.entries()) {
    const outcome = outcomes[index];
    if (outcome === 'accepted') receipt.accepted++;
    else if (outcome === 'duplicate') receipt.duplicates++;
    else if (outcome) receipt.rejected.push({ id, ...outcome });
  }
  return receipt;
}
