import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { present } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { countRows } from '../../platform/database/count';
import type { EventRow } from '../../platform/database/tables/platform';
import { readEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { Problem } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { loadAccounts } from '../accounts/present';
import { findLicense, lockDeal } from './load';
import { noteOnLicense } from './save';
import { assertPossible } from './steps';

const MAX_COMMENTS = 1000;

export const listLicenseEvents: Handler<'listLicenseEvents'> = async (request) => {
  const { db, path, query } = request;
  const license = await findLicense(request, path.id);
  // One license's events are written under its lock, so insertion order is their true order.
  const direction = query.sortOrder ?? 'asc';
  const order = { table: 'events', column: 'sequence', direction, defaultCount: 100 } as const;
  const history = db('events').where({ subject_id: license.id }).where('type', 'like', 'license.%');
  const page = await readPage<EventRow>(db, history, order, query);
  return { ...page, results: await presentLicenseEvents(db, page.results) };
};

export const commentOnLicense: Handler<'commentOnLicense'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const deal = await lockDeal(change, path.id);
    authorize(actor, 'license.negotiate', deal.license);
    assertPossible('comment', deal, now);
    const comment = trimmedText(body.comment, '/comment', 1);
    const own = db('events').where({ subject_id: path.id, type: 'license.commented', account_id: actor.accountId });
    if ((await countRows(own)) >= MAX_COMMENTS)
      throw new Problem('limit-reached', `A party can write up to ${MAX_COMMENTS} comments on a license.`);

    await noteOnLicense(change, deal, { type: 'license.commented', comment });
    const [written] = await presentLicenseEvents(db, await own.orderBy('sequence', 'desc').limit(1));
    return present(written, 'comment');
  });

export async function presentLicenseEvents(db: Queryable, rows: EventRow[]): Promise<Schema<'LicenseEvent'>[]> {
  const events = rows.map((row) => readEvent<Schema<'LicenseEventType'>>(row));
  const account = await loadAccounts(
    db,
    events.flatMap(({ accountId, userId }) => (accountId && userId ? [accountId, userId] : [])),
  );
  return events.map(({ id, type, createdAt, accountId, userId, apiKeyId, data }) => {
    const { license: after, standing: _standing, submitted: _submitted, ...details } = data;
    return {
      id,
      type,
      createdOn: iso(createdAt),
      status: after.status,
      phase: after.phase,
      revision: after.revision,
      account: accountId ? account(accountId) : undefined,
      user: userId ? account(userId) : undefined,
      apiKeyId: apiKeyId ?? undefined,
      ...details,
    };
  });
}
