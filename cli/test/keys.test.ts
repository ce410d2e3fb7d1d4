import { expect, it } from 'vitest';
import { dealIn } from '../../server/test/support/deals';
import { useServer } from '../../server/test/support/server';
import { quickTerminal } from './support';

const server = useServer();

async function keyAtTerminal(environment: string) {
  const deal = await dealIn(server, 'Prototype');
  const cli = await quickTerminal({ LICET_URL: server.origin, LICET_TOKEN: deal.creator.token() });
  const { data: key } = await cli.json(['keys', 'create', '--project', deal.projectId, '--environment', environment]);
  const asProduct = (LICET_CLIENT_SECRET: string) =>
    quickTerminal({ LICET_URL: server.origin, LICET_CLIENT_ID: key.credentials.clientId, LICET_CLIENT_SECRET });
  return { ...deal, ...cli, key, asProduct };
}

it('checks entitlements with the key in the environment, until it is disabled', async () => {
  const { run, key, asset, projectId, asProduct } = await keyAtTerminal('Build');
  const product = await asProduct(key.credentials.clientSecret);
  expect((await product.run(['trace', 'entitlements'])).stdout).toMatch(`${asset.id}  evaluation  license-tentative`);
  expect(await run(['trace', 'entitlements'])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('LICET_CLIENT_SECRET'),
  });

  await run(['keys', 'disable', key.id]);
  const { stdout } = await run(['keys', 'list', '--project', projectId]);
  expect(stdout).toContain(`disabled  ${key.credentials.clientId}`);
  expect(stdout).not.toContain(key.credentials.clientSecret);
  expect(await product.run(['trace', 'entitlements'])).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/disabled.*LICET_CLIENT_SECRET\.\n$/),
  });

  await run(['keys', 'enable', key.id]);
  expect((await product.json(['trace', 'entitlements', 'unknown'])).data.results).toMatchObject([
    { reason: 'not-licensed' },
  ]);
});

it('rotates a Launch key only when told to, and with a reason', async () => {
  const { run, json, key, asProduct } = await keyAtTerminal('Launch');
  const rotate = ['keys', 'rotate', key.id];
  expect(await run([...rotate, '--reason', 'Lost'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--yes'),
  });
  expect(await run([...rotate, '--yes'])).toMatchObject({ code: 2, stderr: expect.stringContaining('--reason') });

  const { data } = await json([...rotate, '--reason', 'Lost', '--yes']);
  const exitCodeWith = async (secret: string) => (await (await asProduct(secret)).run(['trace', 'entitlements'])).code;
  expect(await exitCodeWith(key.credentials.clientSecret)).toBe(3);
  expect(await exitCodeWith(data.credentials.clientSecret)).toBe(0);
});
