import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { startPrivateProgram } from './private-program';

/** A real Redis on a free loopback port, with a password. `env` holds the setting that uses it. */
export async function startRedis() {
  const [port, password] = [await freePort(), randomUUID()];
  const url = `redis://:${password}@127.0.0.1:${port}`;

  /** Sends one command, such as FLUSHALL. */
  async function command(name: string, ...args: string[]) {
    const client = new Redis(url, { lazyConnect: true, retryStrategy: () => null }).on('error', () => undefined);
    try {
      await client.connect();
      return await client.call(name, ...args);
    } finally {
      client.disconnect();
    }
  }

  const program = await startPrivateProgram('redis', {
    args: (folder) => [
      ...['--bind', '127.0.0.1', '--port', String(port), '--requirepass', password],
      ...['--dir', folder, '--save', '', '--appendonly', 'yes', '--appendfsync', 'no'],
    ],
    env: { LC_ALL: 'C' },
    probe: () => command('DBSIZE'),
  });
  return { ...program, env: { REDIS_URL: url }, command };
}

export type PrivateRedis = Awaited<ReturnType<typeof startRedis>>;
