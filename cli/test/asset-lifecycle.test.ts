import { expect, it } from 'vitest';
import { samplePng } from '../../sdk/examples/sample-files';
import { useServer } from '../../server/test/support/server';
import { userAtTerminal } from './support';

const server = useServer();

it('lists the versions of an asset, archives it and restores it', async () => {
  const { json, run, licet } = await userAtTerminal(server);
  const media = async (name: string, width: number) => [
    { path: (await licet.files.upload(new File([samplePng(width, 20)], name))).path },
  ];
  const { id } = await licet.assets.set({
    type: 'Image',
    title: 'Harbour',
    newMedia: await media('dawn.png', 20),
    terms: { useCases: ['Games'] },
  });
  await server.settle();
  await licet.assets.set({ id, newMedia: await media('dusk.png', 21) });
  await server.settle();

  const { stdout } = await run(['assets', 'versions', id]);
  expect(stdout).toMatch(/^2 \(current\) .* 0 +dawn\.png, dusk\.png\n1 .* 0 +dawn\.png$/m);

  expect((await run(['assets', 'archive', id])).stdout).toContain('"Harbour" is archived');
  expect((await run(['assets', 'get', id])).stdout).toMatch(/^Archived/m);
  expect((await json(['assets', 'list', '--archived'])).data.results).toMatchObject([{ id }]);
  expect(await json(['assets', 'archive', id])).toMatchObject({ code: 1, data: { error: { code: 'wrong-state' } } });

  expect((await run(['assets', 'restore', id])).stdout).toContain('"Harbour" is restored, and Private');
  expect((await json(['assets', 'list'])).data.results).toMatchObject([{ id }]);
});
