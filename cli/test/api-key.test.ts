import { expect, it } from 'vitest';
import { canvas } from '../../server/test/support/files';
import { foundStudio } from '../../server/test/support/people';
import { useServer } from '../../server/test/support/server';
import { folderWith, terminal } from './support';

const server = useServer();

it('takes an API key in LICET_TOKEN, until the key is revoked', async () => {
  const studio = await foundStudio(server);
  const { apiKey: key, secret } = await studio.apiKeys.create({
    name: 'Nightly',
    scopes: ['assets:read', 'assets:write'],
  });
  const { run, json } = await terminal({ LICET_URL: server.origin, LICET_TOKEN: secret });
  expect((await run(['whoami'])).stdout).toMatch(/Nightly[^]*Test Studio[^]*assets:read, assets:write/);

  const folder = await folderWith({ 'harbour.png': await canvas().png().toBuffer() });
  const { code, data } = await json(['assets', 'upload', folder, '--use-case', 'Games', '--wait']);
  expect([code, data.results[0].outcome]).toEqual([0, 'created']);
  expect((await studio.assets.get(data.results[0].assetId)).owner.id).toBe(studio.accountId);

  await studio.apiKeys.revoke(key.id);
  expect((await run(['whoami'])).stderr).toContain('has been revoked');
});
