import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { findProgram } from '../../../scripts/lib/programs.mjs';
import { clamdScanner } from '../../src/adapters/scanner/clamd';

/** The harmless standard test file, put together here so that no scanner takes this source for it. */
export const EICAR = ['X5O!P%@AP[4\\PZX54(P^)7CC)7}$', 'EICAR-STANDARD-ANTIVIRUS', '-TEST-FILE!$H+H*'].join('');

/** A real clamd that knows one signature, takes streams of 4 MiB, and scans files of 2. */
export async function createClamd(alerts = ['AlertExceedsMax yes', 'AlertEncrypted yes']) {
  const folder = mkdtempSync(join(tmpdir(), 'licet-clamd-'));
  const [socket, port] = [join(folder, 'clamd.sock'), await freePort()];
  const settings = [
    ...[`DatabaseDirectory ${folder}`, `TemporaryDirectory ${folder}`, 'Foreground yes'],
    ...[`LocalSocket ${socket}`, 'TCPAddr 127.0.0.1', `TCPSocket ${port}`],
    ...['StreamMaxLength 4M', 'MaxFileSize 2M', ...alerts],
  ];
  await writeFile(join(folder, 'clamd.conf'), settings.join('\n'));
  await writeFile(join(folder, 'test.ndb'), `Eicar-Test:0:*:${Buffer.from(EICAR).toString('hex')}\n`);
  let running: ChildProcess | undefined;

  async function stop() {
    if (running?.kill('SIGKILL')) await once(running, 'exit');
    running = undefined;
  }

  return {
    socket,
    address: `127.0.0.1:${port}`,
    stop,
    signal: (signal: NodeJS.Signals) => void running?.kill(signal),
    async start() {
      const program = findProgram('clamd');
      if (!program) throw new Error('clamd was not found. Install it, or set CLAMD_PATH.');
      running = spawn(program, ['--config-file', join(folder, 'clamd.conf')], { stdio: 'ignore' });
      await vi.waitUntil(() => clamdScanner(socket).isUp(), 60_000);
    },
    async destroy() {
      await stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
