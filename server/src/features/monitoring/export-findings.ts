import type { Schema } from '../../platform/api';
import { isoDate } from '../../platform/clock';
import { inBatches } from '../../platform/collections';
import { type Columns, writeCsv } from '../../platform/csv';
import type { Context, Handler } from '../../platform/handler';
import { linkToGenerated } from '../files/generated-files';
import { chosenFindings } from './get-findings';
import { withAssets } from './load';
import { presentFindings } from './present';

type Finding = Schema<'Finding'>;

const BATCH = 500;

const ofAssets =
  (cell: (asset: Schema<'FindingAsset'>) => string | number | undefined) =>
  ({ assets }: Finding): string =>
    assets.map(cell).join(' | ');

const COLUMNS: Columns<Finding> = {
  'Finding ID': ({ id }) => id,
  URL: ({ url }) => url,
  Title: ({ title }) => title,
  Platforms: ({ platforms }) => platforms.join(' | '),
  'Asset IDs': ofAssets(({ id }) => id),
  Assets: ofAssets(({ title }) => title),
  Scores: ofAssets(({ confidenceScore }) => confidenceScore),
  Impressions: ({ impressions }) => impressions,
  'First seen': ({ firstSeenAt }) => firstSeenAt,
  'Last seen': ({ lastSeenAt }) => lastSeenAt,
  Status: ({ status }) => status,
  Override: ({ override }) => override && (override.isAuthorized ? 'Authorized' : 'Not Authorized'),
  'Override note': ({ override }) => override?.note,
  Verdict: ({ isAuthorized }) => (isAuthorized ? 'Authorized' : 'Not Authorized'),
  Reason: ({ verdict }) => verdict.reason,
  Explanation: ({ verdict }) => verdict.message,
  'License ID': ({ verdict }) => verdict.license?.id,
  Source: ({ source }) => source,
  'Evidence SHA-256': ({ evidence }) => evidence?.sha256,
  'Evidence captured': ({ evidence }) => evidence?.capturedAt,
};

export const getFindingsCsvLink: Handler<'getFindingsCsvLink'> = async (request) => {
  const { db, clock, query } = request;
  const now = clock.now();
  const chosen = db('findings').where(await chosenFindings(request, query, now));
  const ids = await chosen.orderBy('first_seen_at', 'desc').orderBy('id', 'desc').pluck('id');
  return linkToGenerated(request, {
    filename: `findings-${isoDate(now)}.csv`,
    needs: 'reports:read',
    content: writeCsv(COLUMNS, pagesOf(request, ids, now)),
  });
};

async function* pagesOf(context: Context, ids: string[], now: number): AsyncGenerator<Finding[]> {
  const { db } = context;
  for (const batch of inBatches(ids, BATCH)) {
    const rows = await db('findings').whereIn('id', batch).orderBy('first_seen_at', 'desc').orderBy('id', 'desc');
    yield await presentFindings(context, await withAssets(db, rows), now);
  }
}
