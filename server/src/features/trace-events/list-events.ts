import { may } from '../../access/rules';
import type { TraceEventRow } from '../../platform/database/tables/trace-events';
import type { Handler } from '../../platform/handler';
import type { Keyring } from '../../platform/keyring';
import { readPage } from '../../platform/pagination';
import { findEvents } from './find-events';
import { eventPresenter } from './present-events';

const LATEST_FIRST = { table: 'trace_events', column: 'occurred_at', direction: 'desc' } as const;

export const listTraceEvents: Handler<'listTraceEvents'> = async (request) => {
  const { db, actor, query, keyring } = request;
  const found = await findEvents(request, query);
  const lastId = query.lastId && unsealed(keyring, query.lastId);
  const page = await readPage<TraceEventRow>(db, found.matching, LATEST_FIRST, { ...query, lastId });
  const present = await eventPresenter(request, found);
  return {
    ...page,
    results: await present(page.results),
    // The cursor holds an event's id, of which a licensor may be shown only a part.
    next: page.next && Buffer.from(keyring.seal(page.next), 'base64').toString('base64url'),
    allowedActions: may(actor, 'project.voidTraceEvents', found.project) ? ['void'] : [],
  };
};

function unsealed(keyring: Keyring, cursor: string): string {
  try {
    return keyring.unseal(cursor);
  } catch {
    // The pager refuses it, as it does any cursor that is not its own.
    return cursor;
  }
}
