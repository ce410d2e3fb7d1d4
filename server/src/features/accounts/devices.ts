import { iso } from '../../platform/clock';
import type { SessionRow } from '../../platform/database/tables/accounts';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { notFound } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { endSession } from './sessions';

export const listDevices: Handler<'listDevices'> = async ({ db, actor, query, clock }) => {
  const sessions = db('sessions').where({ user_id: actor.userId }).where('expires_at', '>', clock.now());
  const page = await readPage<SessionRow>(
    db,
    sessions,
    { table: 'sessions', column: 'refreshed_at', direction: 'desc' },
    query,
  );
  const results = page.results.map((session) => ({
    id: session.id,
    name: session.device,
    address: session.address,
    current: session.id === actor.sessionId,
    createdAt: iso(session.created_at),
    lastSeenAt: iso(session.refreshed_at),
  }));
  return { ...page, results };
};

export const signOutDevice: Handler<'signOutDevice'> = (request) =>
  transact(request, async (change) => {
    if (!(await endSession(change, change.path.id))) throw notFound('device');
  });
