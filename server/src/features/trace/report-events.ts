import type { Schema } from '../../platform/api';
import { insertMany } from '../../platform/database/dialect';
import type { Handler } from '../../platform/handler';
import { isStorable } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { type EventContent, readTraceEvent } from './read-event';

const CONTENT = [
  'type',
  'occurred_at',
  'asset_id',
  'quantity',
  'amount',
  'currency',
  'platform',
  'territory',
  'url',
] as const;

export const reportEvents: Handler<'reportEvents'> = (request) =>
  transact(request, async ({ db, actor, body, now }) => {
    const stream = { project_id: actor.projectId, environment: actor.environment };
    // Batches of one stream take turns, so that two with the same id cannot both count it.
    await db('trace_keys').where({ id: actor.keyId }).update({ last_used_at: now });

    const everLicensed = await db('license_assets')
      .whereIn('license_id', db('licenses').where({ project_id: actor.projectId }).select('id'))
      .pluck('asset_id');
    const stored = await db('trace_events')
      .where(stream)
      .whereIn('id', body.events.map((event) => event.id).filter(isStorable));
    const known = new Map<string, EventContent>(stored.map((event) => [event.id, event]));
    const licensedAssets = new Set(everLicensed);

    const fresh: EventContent[] = [];
    const receipt: Omit<Schema<'TraceReceipt'>, 'accepted'> = { duplicates: 0, rejected: [] };
    for (const sent of body.events) {
      const event = readTraceEvent(sent, licensedAssets, now);
      const earlier = known.get(sent.id);
      if ('code' in event) {
        receipt.rejected.push({ id: sent.id, ...event });
      } else if (!earlier) {
        known.set(event.id, event);
        fresh.push(event);
      } else if (CONTENT.every((field) => earlier[field] === event[field])) {
        receipt.duplicates++;
      } else {
        receipt.rejected.push({
          id: sent.id,
          code: 'id-conflict',
          message: 'This id was already reported with other content.',
        });
      }
    }

    await insertMany(
      db,
      'trace_events',
      fresh.map((event) => ({ ...stream, ...event, received_at: now })),
    );
    return { accepted: fresh.length, ...receipt };
  });
