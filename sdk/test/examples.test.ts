import { expect, it } from 'vitest';
import { useServer } from '../../server/test/support/server';
import { runProgram } from './support';

const server = useServer({ demo: true });

const runExample = (name: string, password = server.demoPassword) =>
  runProgram(`sdk/examples/${name}.ts`, [], { LICET_URL: server.origin, LICET_DEMO_PASSWORD: password });

it('lists the marketplace in the quick start', async () => {
  const { code, stdout, stderr } = await runExample('quick-start');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/^(.+ by .+, for [\d.]+% of revenue\n)+$/);
});

it.each(['a first', 'a second'])('takes an asset from upload to launch, %s time', async () => {
  const { code, stdout, stderr } = await runExample('main-job');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout.match(/^\d/gm)).toEqual(['1', '2', '3', '4', '5', '6']);
});

it('fails loudly when a step is refused', async () => {
  const { code, stderr } = await runExample('main-job', 'not the password');
  expect(code).toBe(1);
  expect(stderr).toContain('invalid-credentials');
});
