import type { Permission } from '../../access/actor';
import type { Schema } from '../../platform/api';
import { isoDate } from '../../platform/clock';
import { type Columns, writeCsv } from '../../platform/csv';
import type { Context, Handler } from '../../platform/handler';
import { MAX_HITS, type PageRequest, readCursor, writeCursor } from '../../platform/pagination';
import { linkToGenerated } from '../files/generated-files';
import { findLicense } from '../licenses/load';
import { presentEntries, readTrail } from './entries';
import { verifyTrail } from './verify';

const SORT = 'audit_entries.number desc';

export const listLicenseAudit: Handler<'listLicenseAudit'> = async (request) =>
  listTrail(request, (await findLicense(request, request.path.id)).id, request.query);

export const getLicenseAuditCsvLink: Handler<'getLicenseAuditCsvLink'> = async (request) =>
  exportTrail(request, (await findLicense(request, request.path.id)).id, 'licenses:read');

export const verifyLicenseAudit: Handler<'verifyLicenseAudit'> = async (request) =>
  verifyTrail(request, (await findLicense(request, request.path.id)).id, request.query.knownHash);

export const listAccountAudit: Handler<'listAccountAudit'> = (request) =>
  listTrail(request, request.actor.accountId, request.query);

export const getAccountAuditCsvLink: Handler<'getAccountAuditCsvLink'> = (request) =>
  exportTrail(request, request.actor.accountId, 'keys:manage');

export const verifyAccountAudit: Handler<'verifyAccountAudit'> = (request) =>
  verifyTrail(request, request.actor.accountId, request.query.knownHash);

/** Entries are numbered without gaps, so the newest one's number is the count. */
async function listTrail({ db }: Context, trail_id: string, page: PageRequest): Promise<Schema<'AuditEntryList'>> {
  const newestFirst = db('audit_entries').where({ trail_id }).orderBy('number', 'desc');
  const query = newestFirst.clone().limit(page.count ?? 20);
  if (page.lastId) query.where('number', '<', readCursor(page.lastId, SORT)[0]);
  else query.offset(page.from ?? 0);
  const entries = await query;
  const total = (await newestFirst.first('number'))?.number ?? 0;
  const last = entries.at(-1);
  return {
    results: await presentEntries(db, entries),
    hits: Math.min(total, MAX_HITS),
    hitsCapped: total > MAX_HITS,
    next: last && last.number > 1 ? writeCursor(SORT, last.number, last.event_id) : null,
  };
}

function exportTrail(context: Context, trailId: string, needs: Permission): Promise<Schema<'SignedLink'>> {
  const { db, clock } = context;
  const columns: Columns<Schema<'AuditEntry'>> = {
    Number: (entry) => entry.number,
    Time: (entry) => entry.createdAt,
    Person: (entry) => entry.user?.displayName,
    Account: (entry) => entry.account?.displayName,
    Action: (entry) => entry.action,
    Details: (entry) => entry.details.join(' · '),
    'Trail ID': () => trailId,
    'Event ID': (entry) => entry.eventId,
    Type: (entry) => entry.type,
    'Subject ID': (entry) => entry.subjectId,
    'Account ID': (entry) => entry.account?.id,
    'Person ID': (entry) => entry.user?.id,
    'API key ID': (entry) => entry.apiKeyId,
    'Data hash': (entry) => entry.dataHash,
    Hash: (entry) => entry.hash,
  };
  async function* pages(): AsyncGenerator<Schema<'AuditEntry'>[]> {
    for await (const entries of readTrail(db, trailId)) yield await presentEntries(db, entries);
  }
  const filename = `audit-${trailId}-${isoDate(clock.now())}.csv`;
  return linkToGenerated(context, { filename, needs, content: writeCsv(columns, pages()) });
}
