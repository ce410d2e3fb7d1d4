import { expect, it } from 'vitest';
import { signIn } from '../../server/test/support/people';
import { useServer } from '../../server/test/support/server';
import { runProgram } from './support';

const server = useServer({ demo: true, env: { LICET_OUTBOUND_ALLOW: '127.0.0.1' } });

const runExample = (name: string, password = server.demoPassword) =>
  runProgram(`sdk/examples/${name}.ts`, [], { LICET_URL: server.origin, LICET_DEMO_PASSWORD: password });

it('lists the marketplace in the quick start', async () => {
  const { code, stdout, stderr } = await runExample('quick-start');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/^(.+ by .+, for [\d.]+% of revenue\n)+$/);
});

it('receives a webhook, mirrors the licenses, and removes its webhook', async () => {
  const { code, stdout, stderr } = await runExample('license-mirror');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toContain('Received webhook.test');
  const creator = await signIn(server, 'creator@demo.test', server.demoPassword);
  const { results } = await creator.licenses.search({});
  expect(stdout.match(/^License .*/gm)?.sort()).toEqual(
    results.map(({ id, status, phase, revision }) => `License ${id}: ${status}, ${phase}, revision ${revision}`).sort(),
  );
  expect((await creator.webhooks.list()).results).toEqual([]);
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
