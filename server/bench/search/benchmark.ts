import { openDatabase } from '../../src/platform/database/connection';
import { LOADING_SETTINGS } from '../bulk-load';
import { type BenchMysql, withMysql } from '../database';
import type { Benchmark } from '../figures';
import { withTimeLimit } from './fulltext';
import { loadCatalogue } from './load';
import { type Catalogue, measure } from './measure';

/** By default FULLTEXT leaves out short and common words, and would be answering easier questions. */
const EVERY_WORD = ['--innodb-ft-min-token-size=1', '--innodb-ft-enable-stopword=OFF'];

async function openCatalogue(mysql: BenchMysql, name: string, size: number): Promise<Catalogue> {
  const { db } = await openDatabase(await mysql.createDatabase(name), '');
  return { db, size: Math.ceil(size) };
}

export const searchBenchmark: Benchmark = ({ scale }) =>
  withMysql([...LOADING_SETTINGS, ...EVERY_WORD], async (mysql) => {
    const small = await openCatalogue(mysql, 'small', 100_000 * scale);
    const large = await openCatalogue(mysql, 'large', 1_000_000 * scale);
    try {
      const isMariaDb = mysql.version.includes('MariaDB');
      if (!isMariaDb) await large.db.raw('alter instance disable innodb redo_log');
      console.log(`Loading ${small.size} and ${large.size} assets`);
      await Promise.all([
        loadCatalogue(small.db, small.size, { withFulltext: false }),
        loadCatalogue(large.db, large.size, { withFulltext: true }),
      ]);
      console.log('Searching');
      return await withTimeLimit(large.db, isMariaDb, (limited) => measure(small, large, limited));
    } finally {
      await Promise.all([small.db.destroy(), large.db.destroy()]);
    }
  });
