import { expect, it } from 'vitest';
import { samplePng } from '../../sdk/examples/sample-files';
import { useServer } from '../../server/test/support/server';
import { userAtTerminal } from './support';

const server = useServer();

it('publishes, lists and shows an asset, without letting its text drive the terminal', async () => {
  const { json, run, licet } = await userAtTerminal(server);
  const upload = await licet.files.upload(new File([samplePng()], 'harbour.png'));
  const { id } = await licet.assets.set({
    type: 'Image',
    title: 'Harbour',
    description: 'At dusk\u001b[2J',
    newMedia: [{ path: upload.path }],
    terms: { useCases: ['Games'] },
  });

  expect(await json(['assets', 'publish', id])).toMatchObject({ code: 0, data: { id, visibility: 'Public' } });
  expect((await run(['assets', 'list'])).stdout).toMatch(new RegExp(`^${id} +Image +Published +Public +Harbour$`, 'm'));
  expect((await json(['assets', 'list', '--visibility', 'Private'])).data.results).toEqual([]);
  const { stdout } = await run(['assets', 'get', id]);
  expect(stdout).toContain('At dusk\\u001b[2J');
  expect(stdout).toContain(upload.sha256);
  expect(await json(['assets', 'get', 'unknown'])).toMatchObject({ code: 1, data: { error: { code: 'not-found' } } });
});
