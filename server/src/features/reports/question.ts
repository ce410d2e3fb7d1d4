import { projectsLicensingFrom } from '../../access/visibility';
import type { QueryOf, Schema } from '../../platform/api';
import { longList } from '../../platform/database/dialect';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import { currencies } from '../../platform/money';
import { found, invalidParameter, notFound } from '../../platform/problems';
import type { SumQuery } from '../trace-events/sum-events';
import { territoryParameter } from '../trace-events/territory-parameter';
import { type Range, readRange } from './range';

export type ReportRequest = Context & { path: { party: Schema<'Party'> }; query: QueryOf<'getRevenueReport'> };

/** What a report was asked, checked against what the account may see in that role. */
export interface Question {
  party: Schema<'Party'>;
  accountId: string;
  range: Range;
  filters: Pick<SumQuery<never>, 'environment' | 'type' | 'assetIds' | 'platform' | 'territory'>;
  currency: string | undefined;
  /** By id. */
  projectNames: Map<string, string>;
  /** The account's licenses as that party, on those projects. Only revenue needs them. */
  licenses: LicenseRow[];
}

export async function readQuestion(request: ReportRequest, type: Schema<'TraceEventType'>): Promise<Question> {
  const { db, actor, clock, path, query } = request;
  const { accountId } = actor;
  const { projectId, assetId, environment = 'Launch' } = query;
  const range = readRange(query, clock.now());
  const territory = territoryParameter(query.territory);
  const currency = query.currency?.toUpperCase();
  if (currency !== undefined && !currencies.has(currency))
    throw invalidParameter('currency', `"${currency}" is not an ISO 4217 currency code, such as USD or JPY.`);

  const isLicensor = path.party === 'Licensor';
  const ownLicenses = isLicensor ? { licensor_id: accountId } : { licensee_id: accountId };
  // A project that has never reported adds nothing to any table.
  const streams = db('trace_streams')
    .whereRaw('trace_streams.project_id = projects.id')
    .where({ environment })
    .where('revision', '>', 0);
  const projects = await db('projects')
    .where((own) => (isLicensor ? projectsLicensingFrom(accountId)(own) : void own.where({ owner_id: accountId })))
    .where((asked) => void (projectId === undefined ? asked.whereExists(streams) : asked.where({ id: projectId })))
    .select('id', 'name');
  if (projectId !== undefined && projects.length === 0) throw notFound('project');
  const projectNames = new Map(projects.map(({ id, name }) => [id, name]));
  const billable = db('licenses')
    .where(ownLicenses)
    .where(longList(db, 'project_id', [...projectNames.keys()]))
    .orderBy(['created_at', 'id']);
  const licenses = type === 'revenue' ? await billable : [];

  // Or a licensor could ask how much of a project's revenue names another's asset.
  if (assetId !== undefined) {
    const held = db('license_assets').whereIn('license_id', db('licenses').where(ownLicenses).select('id'));
    const [heldId] = await held.where({ asset_id: assetId }).limit(1).pluck('id');
    found(heldId, 'asset');
  }

  const assetIds = assetId === undefined ? undefined : [assetId];
  return {
    party: path.party,
    accountId,
    range,
    filters: { environment, type, assetIds, platform: query.platform?.trim(), territory },
    currency,
    projectNames,
    licenses,
  };
}
