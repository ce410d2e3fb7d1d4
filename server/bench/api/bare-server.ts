// The baseline, run as a process of its own. It checks no token and logs nothing. It reads the rows that the product's answer
// is made of, with one prepared query for each list among them, and sends them as they are.
import { createServer } from 'node:http';
import { createPool, type RowDataPacket } from 'mysql2/promise';

const ACCOUNT = (alias: string): string => `${alias}.display_name as ${alias}_name, ${alias}.type as ${alias}_type`;
const RECORD =
  'records.hash, records.kind, anchors.hash as anchor, anchors.registry, anchors.chain_id, anchors.mined_at';
const newestRecord = (type: string, id: string): string => `
  left join ledger_records records on records.sequence =
    (select max(sequence) from ledger_records where subject_type = '${type}' and subject_id = ${id})
  left join ledger_transactions anchors on anchors.id = records.transaction_id`;
const LISTED = "visibility = 'Public' and assets.status = 'Published' and archived_at is null and suspended_at is null";
const assetsFrom = (source: string): string => `
  select assets.*, ${ACCOUNT('owner')}, properties.name as property, ${RECORD} from ${source}
  straight_join accounts owner on owner.id = assets.owner_id
  left join properties on properties.id = assets.property_id ${newestRecord('asset', 'assets.id')}`;
const BY_AGE = 'assets force index (assets_listed_by_created_at)';
const ofProject = (table: string): string =>
  `select ${table}.* from ${table} join licenses on licenses.id = license_id where project_id = ?`;

const pool = createPool({ uri: process.env.DATABASE_URL, connectionLimit: 16 });
const read = async (sql: string, ...values: string[]): Promise<RowDataPacket[]> =>
  (await pool.execute<RowDataPacket[]>(sql, values))[0];

const ASSET = `${assetsFrom('assets')} where assets.id = ?`;
const PAGE = `${assetsFrom(BY_AGE)} where ${LISTED} and assets.created_at < ?
  order by assets.created_at desc, assets.id desc limit 12`;
const HITS = `select count(*) as hits from (select 1 from ${BY_AGE} where ${LISTED} limit 1001) capped`;
const PAGE_MEDIA = `select * from asset_media where asset_id in (${Array(12).fill('?').join(', ')})`;
const PROJECT = {
  project: `select projects.*, ${ACCOUNT('owner')} from projects join accounts owner on owner.id = owner_id where projects.id = ?`,
  licenses: `select licenses.*, ${ACCOUNT('licensor')}, ${RECORD} from licenses
    join accounts licensor on licensor.id = licensor_id ${newestRecord('license', 'licenses.id')} where project_id = ?`,
  assets: ofProject('license_assets'),
  contracts: ofProject('license_contracts'),
  reviews: ofProject('license_reviews'),
  links: 'select * from project_links where project_id = ?',
  keys: 'select * from trace_keys where project_id = ?',
};

async function answer(kind: string, key: string): Promise<object> {
  if (kind === 'asset') {
    return { ...(await read(ASSET, key))[0], media: await read('select * from asset_media where asset_id = ?', key) };
  }
  if (kind === 'page') {
    const results = await read(PAGE, key);
    const media = await read(PAGE_MEDIA, ...results.map(({ id }) => String(id)));
    return { results, media, ...(await read(HITS))[0] };
  }
  const parts: Record<string, RowDataPacket[]> = {};
  for (const [part, sql] of Object.entries(PROJECT)) parts[part] = await read(sql, key);
  return parts;
}

createServer((req, res) => {
  const [, kind = '', key = ''] = req.url?.split('/') ?? [];
  void answer(kind, key).then((body) => res.setHeader('Content-Type', 'application/json').end(JSON.stringify(body)));
}).listen(Number(process.env.PORT), '127.0.0.1', () => process.send?.('listening'));
