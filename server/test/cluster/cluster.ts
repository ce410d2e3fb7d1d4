import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createConnection } from 'mysql2/promise';
import { build } from '../../../scripts/build/targets.mjs';
import { openDatabase } from '../../src/platform/database/connection';
import { createClamd } from '../support/clamd';
import { startLastingChain } from '../support/lasting-chain';
import { quickSettings, startMysql } from '../support/mysql';
import { startRedis } from '../support/redis';
import { startSeaweedfs } from '../support/seaweedfs';
import { createMember } from './member';

/** Each commit reaches the system at once, so it outlasts the death of MySQL, though not of the machine. */
const MYSQL_SETTINGS = [...quickSettings, '--innodb-flush-log-at-trx-commit=2'];

/**
 * Two servers and two workers, started at the same moment on an empty database, that share only real parts.
 * `onEnd` is given each thing to undo as soon as it exists, so that a failed start leaves nothing behind.
 */
export async function startCluster(onEnd: (undo: () => unknown) => void) {
  const folder = mkdtempSync(join(tmpdir(), 'licet-cluster-'));
  onEnd(() => rmSync(folder, { recursive: true, force: true }));
  const undone = async <Part>(starting: Promise<Part>, undo: (part: Part) => unknown) => {
    onEnd(() => starting.then(undo, () => undefined));
    return starting;
  };

  const [mysql, redis, store, chain, clamd] = await Promise.all([
    undone(startMysql(MYSQL_SETTINGS), (part) => part.stop()),
    undone(startRedis(), (part) => part.remove()),
    undone(startSeaweedfs(), (part) => part.remove()),
    undone(startLastingChain(), (part) => part.remove()),
    undone(createClamd(), (part) => part.destroy()),
    build(['server']),
  ]);
  await clamd.start();
  const root = await createConnection(mysql.url);
  await root.query('create database licet').finally(() => root.end());

  const env: Record<string, string> = {
    DATABASE_URL: `${mysql.url}/licet`,
    ...redis.env,
    ...store.env,
    ...chain.env,
    CLAMD_ADDRESS: clamd.address,
    LICET_SECRET_KEY: randomUUID(),
    FFMPEG_PATH: 'off',
    FULL_DISK_FLAG: join(folder, 'disk-is-full'),
  };
  const servers = [
    await createMember('server-1', 'start', folder, env),
    await createMember('server-2', 'start', folder, env),
  ];
  const workers = [
    await createMember('worker-1', 'worker', folder, env),
    await createMember('worker-2', 'worker', folder, env),
  ];
  const origin = (env.LICET_PUBLIC_URL = servers[0].origin);
  const members = [...servers, ...workers];
  for (const member of members) onEnd(() => member.kill());
  await Promise.all(members.map((member) => member.start()));

  const { db } = await undone(openDatabase(env.DATABASE_URL, ''), (database) => database.db.destroy());
  const disk = { fill: () => writeFileSync(env.FULL_DISK_FLAG, ''), free: () => rmSync(env.FULL_DISK_FLAG) };
  return { origin, servers, members, db, mysql, redis, store, chain, clamd, disk };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
