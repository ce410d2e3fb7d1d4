// The baseline, run as a process of its own. It is told the project, so it checks no token, and makes one prepared query.
import { createServer } from 'node:http';
import { createPool, type RowDataPacket } from 'mysql2';
import { entitlementTo } from '../../src/features/licenses/entitlement';
import { type Holding, HOLDING_COLUMNS } from '../../src/features/licenses/holdings';

const NEWEST_HOLDING = `
  select ${HOLDING_COLUMNS.join(', ')} from license_assets
  join licenses on licenses.id = license_assets.license_id
  join assets on assets.id = license_assets.asset_id
  where licenses.project_id = ? and license_assets.asset_id = ? and license_assets.removed_at is null
  order by licenses.created_at desc limit 1`;

const pool = createPool({ uri: process.env.DATABASE_URL, connectionLimit: 16 });

createServer((req, res) => {
  const query = new URLSearchParams(req.url?.split('?')[1]);
  const assetId = query.get('assetId');
  pool.execute<(Holding & RowDataPacket)[]>(NEWEST_HOLDING, [query.get('projectId'), assetId], (error, rows) => {
    if (error) throw error;
    const results = rows.map((row) => ({ assetId, licenseId: row.license_id, ...entitlementTo(row, row, Date.now()) }));
    res.setHeader('Content-Type', 'application/json').end(JSON.stringify({ results }));
  });
}).listen(Number(process.env.PORT), '127.0.0.1', () => process.send?.('listening'));
