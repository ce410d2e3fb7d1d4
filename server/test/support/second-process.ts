import { onTestFinished } from 'vitest';
import { readConfig } from '../../src/config';
import { startServer } from '../../src/server';
import type { TestServer } from './server';

/**
 * Another server on the same database and files, with no worker. It closes when the test ends. Only read through it:
 * on SQLite, a write would block the one thread while it waits for the first server's transaction.
 */
export async function startSecondProcess(server: TestServer) {
  const { client } = server.services.db;
  const settings = {
    PORT: '0',
    LICET_PUBLIC_URL: server.origin,
    LICET_DATA_DIR: server.dataDir,
    CLAMD_ADDRESS: 'off',
    FFMPEG_PATH: 'off',
    LICET_ALLOW_UNSCANNED: 'true',
    DATABASE_URL: client.config.connection.uri,
  };
  const { chain, log } = server.services;
  const other = await startServer(readConfig(settings, false), {
    clock: server.clock,
    log,
    chain: { ...chain, close: () => Promise.resolve() },
  });
  onTestFinished(() => other.close());
  await other.worker.stop();
  return other;
}
