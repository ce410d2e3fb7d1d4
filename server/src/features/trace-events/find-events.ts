import type { Knex } from 'knex';
import type { QueryOf } from '../../platform/api';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';
import type { LicenseRow, ProjectRow } from '../../platform/database/tables/licenses';
import type { EventStream, TraceEventRow } from '../../platform/database/tables/trace-events';
import type { Context } from '../../platform/handler';
import { found, invalidParameter, notFound } from '../../platform/problems';
import { timeParameter } from '../../platform/time-parameter';
import { findLicense } from '../licenses/load';
import { findProject } from '../projects/load';
import { billedIn, inSight, namingOwnAsset, sightOf } from './sight';
import { broughtBy, type EventFilter, within } from './spans';
import { territoryParameter } from './territory-parameter';

export type EventFilters = QueryOf<'getTraceEventsCsvLink'>;

export interface FoundEvents {
  project: ProjectRow;
  stream: EventStream;
  /** The project's licenses to which the caller is a party. */
  licenses: LicenseRow[];
  asOfRevision: number | undefined;
  /** A query that has the filters and nothing else. */
  matching: Knex.QueryBuilder<TraceEventRow, TraceEventRow[]>;
}

/** The events that the caller may see and asks for. */
export async function findEvents(context: Context, filters: EventFilters): Promise<FoundEvents> {
  const { db, actor } = context;
  const license = filters.licenseId === undefined ? undefined : await findLicense(context, filters.licenseId);
  const projectId = filters.projectId ?? license?.project_id;
  if (projectId === undefined) throw invalidParameter('projectId', 'Give projectId or licenseId.');
  if (filters.billed && !license) throw invalidParameter('billed', 'billed needs licenseId.');
  const project = await findProject(context, projectId);
  if (license && license.project_id !== project.id) throw notFound('license');

  const isCreator = project.owner_id === actor.accountId;
  const all = await db('licenses').where({ project_id: project.id });
  const licenses = all.filter(({ licensor_id }) => isCreator || licensor_id === actor.accountId);
  const stream = { project_id: project.id, environment: filters.environment ?? 'Launch' };
  const matching = db('trace_events').where(stream);

  if (license || !isCreator) {
    const sight = await sightOf(db, license ? [license] : licenses);
    matching.where(filters.billed ? billedIn(sight.periods) : inSight(sight));
    // Or a licensor could learn by guessing which asset of another an event names.
    if (!isCreator && (filters.assetId ?? filters.eventId) !== undefined)
      matching.where((own) => void own.whereNull('asset_id').orWhere(namingOwnAsset(sight)));
  }
  whereContent(matching, filters);
  whereHistory(matching, filters);
  if (filters.importId !== undefined) matching.where(await broughtBy(db, filters.importId));
  if (filters.voidId !== undefined) matching.where(await takenBy(db, actor.accountId, stream, filters.voidId));
  return { project, stream, licenses, asOfRevision: filters.asOfRevision, matching };
}

function whereContent(events: Knex.QueryBuilder, filters: EventFilters): void {
  const territory = territoryParameter(filters.territory);
  const wanted = {
    id: filters.eventId,
    type: filters.type,
    asset_id: filters.assetId,
    currency: filters.currency?.toUpperCase(),
    platform: filters.platform?.trim(),
    territory,
  };
  for (const [column, value] of Object.entries(wanted)) if (value !== undefined) events.where(column, value);

  const from = timeParameter('occurredFrom', filters.occurredFrom, 'start');
  const to = timeParameter('occurredTo', filters.occurredTo, 'end');
  if (from !== undefined) events.where('occurred_at', '>=', from);
  if (to !== undefined) events.where('occurred_at', '<=', to);
}

function whereHistory(events: Knex.QueryBuilder, { voided, asOfRevision, sinceRevision }: EventFilters): void {
  const asOf = asOfRevision ?? Number.MAX_SAFE_INTEGER;
  if (asOfRevision !== undefined) events.where('added_in', '<=', asOf);
  if (voided === true) events.where('voided_in', '<=', asOf);
  if (voided === false) events.where((counts) => void counts.whereNull('voided_in').orWhere('voided_in', '>', asOf));
  if (sinceRevision === undefined) return;
  events.where((changed) => {
    changed.where('added_in', '>', sinceRevision).orWhereBetween('voided_in', [sinceRevision + 1, asOf]);
  });
}

async function takenBy(db: Queryable, account_id: string, stream: EventStream, id: string): Promise<EventFilter> {
  const { totals } = found(await db('trace_void_totals').where({ void_id: id, account_id }).first(), 'void');
  const { revision } = found(
    await db('trace_voids')
      .where({ id, ...stream })
      .first(),
    'void',
  );
  return (events) => void events.where('voided_in', revision).where(within(fromJson(totals)));
}
