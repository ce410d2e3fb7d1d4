import { randomInt } from 'node:crypto';
import { present } from '../../src/platform/collections';
import { openDatabase } from '../../src/platform/database/connection';
import { withBuiltServer } from '../built-server';
import { withMysql } from '../database';
import type { Benchmark } from '../figures';
import type { Question } from '../http-load';
import { compare, type Pair, withBareServer } from '../side-by-side';
import { loadProducts, type Product } from './projects';

const PROJECTS = 2000;
const CHECKS_PER_ROUND = 20_000;
const CONNECTIONS = 32;

export const entitlements: Benchmark = ({ scale }) =>
  withMysql([], async (mysql) => {
    const DATABASE_URL = await mysql.createDatabase('entitlements');
    // Each request is logged, as it is in production.
    return withBuiltServer({ DATABASE_URL, LICET_LOG_LEVEL: 'info' }, async (ours) => {
      const { db } = await openDatabase(DATABASE_URL, ours.dataDir);
      const products = await loadProducts(ours.origin, db, Math.ceil(PROJECTS * scale)).finally(() => db.destroy());
      const perRound = Math.ceil(CHECKS_PER_ROUND * scale);
      const load = { draw: () => drawCheck(products), perRound, connections: CONNECTIONS };
      const [rate, cpu] = await withBareServer(new URL('bare-server.ts', import.meta.url), DATABASE_URL, (bare) =>
        compare('Entitlement checks', { ours, bare }, load),
      );
      return [{ ...rate, target: { minRatio: 0.3 } }, cpu];
    });
  });

function drawCheck(products: Product[]): Pair<Question> {
  const { projectId, token, assets } = present(products[randomInt(products.length)], 'product');
  const { assetId, answer } = present(assets[randomInt(assets.length)], 'asset');
  const path = `/api/trace/entitlements?assetId=${assetId}`;
  return { ours: { path, token, answer }, bare: { path: `${path}&projectId=${projectId}`, answer } };
}
