import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { afterEach, expect, it, vi } from 'vitest';
import { logOutput, withoutRepeatedOutages } from './log-output';
import { Outage } from './outages';

afterEach(() => void vi.restoreAllMocks());

it('drops the lines that a full disk refuses, and goes on afterwards', () => {
  const folder = fs.mkdtempSync(join(tmpdir(), 'licet-log-'));
  const fd = fs.openSync(join(folder, 'log'), 'a');
  const log = pino({}, logOutput(fd));
  log.info('before');
  const full = vi.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw Object.assign(new Error('No room'), { code: 'ENOSPC' });
  });
  log.info('lost');
  log.info('lost too');
  full.mockRestore();
  log.info('after');

  fs.closeSync(fd);
  const written = fs.readFileSync(join(folder, 'log'), 'utf8');
  fs.rmSync(folder, { recursive: true });
  expect(written.match(/(?<="msg":")[^"]+/g)).toEqual(['before', 'after']);
});

it('writes one line in half a minute for each part that is away, and every other error', () => {
  const lines: unknown[] = [];
  const log = pino({ hooks: withoutRepeatedOutages() }, { write: (line) => void lines.push(JSON.parse(line)) });
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const away = () => log.child({}).error({ err: new Outage('database', 'Gone') }, 'away');

  for (let request = 0; request < 100; request++) away();
  log.warn({ err: new Error('Wrapped', { cause: new Outage('file store', 'Gone') }) }, 'store');
  for (const msg of ['bug', 'bug']) log.error({ err: new Error('A bug') }, msg);
  now.mockReturnValue(30_000);
  away();

  expect(lines).toMatchObject([
    { msg: 'away', outage: 'database', leftOut: 0 },
    { msg: 'store', outage: 'file store' },
    { msg: 'bug' },
    { msg: 'bug' },
    { msg: 'away', leftOut: 99 },
  ]);
});
