import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, it } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.mjs';
import { dealIn } from '../../server/test/support/deals';
import { password } from '../../server/test/support/people';
import { useServer } from '../../server/test/support/server';
import { codeBlocks } from '../code-blocks';

const run = promisify(execFile);
const server = useServer();
const scratch = mkdtempSync(join(tmpdir(), 'licet-clients-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const generate = (...args: string[]) =>
  run('npm', ['--prefix', fromRoot(), 'run', '--silent', 'sdk:generate', '--', ...args], { cwd: scratch });

it('a generated Python client signs in, lists assets and reports an event', async () => {
  const [{ owner, creator, license, projectId }] = await Promise.all([
    dealIn(server, 'Production', { title: 'Harbour 龍' }),
    generate('python', '--output', "a studio's client"),
  ]);
  const { credentials } = await creator.traceKeys.create({ projectId, environment: 'Launch' });

  const { stdout } = await run(process.env.PYTHON_PATH ?? 'python3', ['-c', codeBlocks('sdk', 'python')], {
    cwd: join(scratch, "a studio's client"),
    env: {
      ...process.env,
      PYTHONUTF8: '1',
      LICET_URL: server.origin,
      LICET_EMAIL: creator.email,
      LICET_PASSWORD: password,
      LICET_CLIENT_ID: credentials.clientId,
      LICET_CLIENT_SECRET: credentials.clientSecret,
    },
  });

  expect(stdout).toBe('Harbour 龍 by Test Owner\nAccepted 1\n');
  expect((await owner.reports.getLicenseTotals(license.id)).revenue).toMatchObject([{ currency: 'USD', amount: 499 }]);
});

it('lists the generators when the name is unknown', async () => {
  await expect(generate('pyton')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/There is no generator "pyton".*Generators: .* python,/s),
  });
});
