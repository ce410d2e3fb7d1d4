import type { Schema } from '../../platform/api';
import { isoDate } from '../../platform/clock';
import { type Columns, writeCsv } from '../../platform/csv';
import type { TraceEventRow } from '../../platform/database/tables/trace-events';
import type { Handler } from '../../platform/handler';
import { inMajorUnits } from '../../platform/money';
import { countUpTo } from '../../platform/pagination';
import { Problem } from '../../platform/problems';
import { linkToGenerated } from '../files/generated-files';
import { findEvents, type FoundEvents } from './find-events';
import { eventPresenter } from './present-events';
import { currentRevision } from './streams';

/** A spreadsheet opens little more. */
const MAX_ROWS = 1_000_000;
const PAGE = 2000;

const columns: Columns<Schema<'ReportedEvent'>> = {
  ID: (event) => event.id,
  Type: (event) => event.type,
  'Occurred at': (event) => event.occurredAt,
  'Asset ID': (event) => event.asset?.id,
  Asset: (event) => event.asset?.title,
  Quantity: (event) => event.quantity,
  Amount: ({ amount, currency }) => (currency ? inMajorUnits(amount, currency) : undefined),
  Currency: (event) => event.currency,
  Platform: (event) => event.platform,
  Territory: (event) => event.territory,
  URL: (event) => event.url,
  Environment: (event) => event.environment,
  'Received at': (event) => event.receivedAt,
  'Import ID': (event) => event.importId,
  'Outside the license': (event) => event.flag,
  'Voided at': (event) => event.voided?.voidedAt,
  'Void reason': (event) => event.voided?.reason,
};

export const getTraceEventsCsvLink: Handler<'getTraceEventsCsvLink'> = async (request) => {
  const { db, query, clock } = request;
  // Every page is read as of one revision, so the file holds a batch or a void whole or not at all.
  const { stream } = await findEvents(request, query);
  const asOfRevision = Math.min(query.asOfRevision ?? Infinity, await currentRevision(db, stream));
  const found = await findEvents(request, { ...query, asOfRevision });
  if ((await countUpTo(db, found.matching.clone().select(db.raw('1')), MAX_ROWS + 1)) > MAX_ROWS)
    throw new Problem('limit-reached', 'A file holds at most 1,000,000 events. Choose a shorter range of dates.');

  const present = await eventPresenter(request, found);
  async function* pages(): AsyncGenerator<Schema<'ReportedEvent'>[]> {
    for await (const rows of oldestFirst(found)) yield await present(rows);
  }
  const filename = `events-${stream.project_id}-${isoDate(clock.now())}.csv`;
  return linkToGenerated(request, { filename, needs: 'reports:read', content: writeCsv(columns, pages()) });
};

async function* oldestFirst({ matching }: FoundEvents): AsyncGenerator<TraceEventRow[]> {
  let last: TraceEventRow | undefined;
  do {
    const query = matching.clone().orderBy(['occurred_at', 'id']).limit(PAGE);
    if (last) {
      const { occurred_at, id } = last;
      query.where((after) => {
        after
          .where('occurred_at', '>', occurred_at)
          .orWhere((tie) => void tie.where({ occurred_at }).where('id', '>', id));
      });
    }
    const rows = await query;
    yield rows;
    last = rows[PAGE - 1];
  } while (last);
}
