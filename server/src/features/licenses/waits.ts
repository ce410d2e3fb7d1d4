// What can wait for a party to a license, and since when. It is read from the licenses' state, so it cannot go stale.
import type { Knex } from 'knex';
import { liveLicenses } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { inBatches } from '../../platform/collections';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import { awaitingLicensee, type Deal } from './deal';
import { openAmendment } from './lifecycle';
import { matchingLicenses } from './list-query';
import { loadDeals } from './load';

type Party = Schema<'Party'>;

export interface Wait {
  licenseId: string;
  since: number;
}

interface Source {
  waitsFor: Party[];
  /** Narrows the party's licenses, and gives the time since which each has waited. */
  find(licenses: Knex.QueryBuilder, context: Context, party: Party): Knex.QueryBuilder | Knex.Raw;
  /** For what only the whole deal can tell. */
  holds?: (deal: Deal, now: number) => boolean;
}

const ofLicense = ({ db }: Context, table: string): Knex.QueryBuilder =>
  db(table).whereRaw(`${table}.license_id = licenses.id`);

const live = (licenses: Knex.QueryBuilder, { clock }: Context): Knex.QueryBuilder =>
  licenses.where(liveLicenses(clock.now()));

const lastReview = (context: Context): Knex.QueryBuilder => ofLicense(context, 'license_reviews').max('created_at');

const SOURCES: Record<Schema<'InboxKind'>, Source> = {
  Submission: {
    waitsFor: ['Licensor'],
    find(licenses, context) {
      live(licenses, context).where({ review_state: 'Submitted' });
      return context.db.raw('licenses.submitted_at');
    },
  },
  PendingAssets: {
    waitsFor: ['Licensor'],
    find(licenses, context) {
      const pending = ofLicense(context, 'license_assets').where({ status: 'Pending', removed_at: null });
      live(licenses, context).whereExists(pending.clone());
      return pending.min('accepted_at');
    },
  },
  Derivative: {
    waitsFor: ['Licensor'],
    find(licenses, context) {
      const requested = ofLicense(context, 'derivative_approvals').where({ status: 'Requested' });
      live(licenses, context).whereExists(requested.clone());
      return requested.min('created_at');
    },
  },
  Location: {
    waitsFor: ['Licensor'],
    find(licenses, context) {
      const proposed = ofLicense(context, 'license_locations').where({ status: 'Proposed' });
      live(licenses, context).whereExists(proposed.clone());
      return proposed.min('created_at');
    },
  },
  Proposal: {
    waitsFor: ['Licensor', 'Licensee'],
    find(licenses, context, party) {
      const proposed = ofLicense(context, 'license_amendments').where({ status: 'Proposed' }).whereNot({ party });
      licenses.whereExists(proposed.clone());
      return proposed.max('created_at');
    },
    holds: (deal, now) => openAmendment(deal, now) !== undefined,
  },
  ScheduleChange: {
    waitsFor: ['Licensee'],
    find(licenses, context) {
      const filed = context.db('license_contracts').where({ accepted_at: null, deleted_at: null }).select('license_id');
      live(licenses, context).where((changed) => void changed.whereNotNull('last_agreed_terms').orWhereIn('id', filed));
      return context
        .db('events')
        .whereRaw('events.subject_id = licenses.id and events.account_id = licenses.licensor_id')
        .whereIn('type', ['license.schedule_changed', 'license.contract_added'])
        .max('created_at');
    },
    holds: (deal) => awaitingLicensee(deal) !== undefined,
  },
  Denial: {
    waitsFor: ['Licensee'],
    find(licenses, context) {
      live(licenses, context).where({ review_state: 'Denied' });
      return lastReview(context);
    },
  },
  NextStep: {
    waitsFor: ['Licensee'],
    find(licenses, context) {
      // Nobody wants reminders of a project that they have put away.
      const putAway = context.db('project_statuses').where({ account_id: context.actor.accountId });
      live(licenses, context)
        .where({ review_state: 'Open', status: 'Tentative' })
        .whereNotIn('project_id', putAway.select('project_id'));
      return lastReview(context);
    },
    holds: (deal) => deal.license.phase !== 'Contract' || awaitingLicensee(deal) === undefined,
  },
};

export async function findWaits(context: Context, kind: Schema<'InboxKind'>, party: Party): Promise<Wait[]> {
  const { db, clock } = context;
  const source = SOURCES[kind];
  if (!source.waitsFor.includes(party)) return [];
  const licenses = matchingLicenses(context, party, {});
  const since = db.raw('coalesce(?, licenses.created_at) as since', [source.find(licenses, context, party)]);
  const { holds } = source;
  if (!holds) return licenses.select<Wait[]>('licenses.id as licenseId', since);

  const waits: Wait[] = [];
  for (const rows of inBatches(await licenses.select<(LicenseRow & { since: number })[]>('licenses.*', since), 500)) {
    const confirmed = (await loadDeals(db, rows)).filter((deal) => holds(deal, clock.now()));
    const ids = new Set(confirmed.map(({ license }) => license.id));
    waits.push(...rows.filter(({ id }) => ids.has(id)).map((row) => ({ licenseId: row.id, since: row.since })));
  }
  return waits;
}
