import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import type { EventRow } from '../../platform/database/tables/platform';
import { readEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { loadAccounts } from '../accounts/present';
import { findLicense } from './load';

export const listLicenseEvents: Handler<'listLicenseEvents'> = async (request) => {
  const { db, path, query } = request;
  const license = await findLicense(request, path.id);
  // One license's events are written under its lock, so insertion order is their true order.
  const order = { table: 'events', column: 'sequence', direction: 'asc', defaultCount: 100 } as const;
  const history = db('events').where({ subject_id: license.id }).where('type', 'like', 'license.%');
  const page = await readPage<EventRow>(db, history, order, query);

  const events = page.results.map((row) => readEvent<Schema<'LicenseEventType'>>(row));
  const account = await loadAccounts(
    db,
    events.flatMap(({ accountId, userId }) => (accountId && userId ? [accountId, userId] : [])),
  );
  const results = events.map(
    ({
      id,
      type,
      createdAt,
      accountId,
      userId,
      apiKeyId,
      data: { license: after, submitted: _submitted, ...details },
    }) => ({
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
    }),
  );
  return { ...page, results };
};
