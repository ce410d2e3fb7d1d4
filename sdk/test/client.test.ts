import { createHash } from 'node:crypto';
import { AssetNotPublishedError, createLicet, LicetError, type Licet } from '@licet/sdk';
import { beforeAll, expect, it } from 'vitest';
import { useServer } from '../../server/test/support/server';
import { samplePng } from '../examples/sample-files';
import { newUser } from './support';

const server = useServer();
let licet: Licet;
beforeAll(async () => void ({ licet } = await newUser(server)));

it.each(['龍 café.png', 'say "hi".png', '100%22 #1.PNG', "it's; a=b.png"])(
  'uploads %s under that name',
  async (name) => {
    const bytes = samplePng(8, 8);
    expect(await licet.files.upload(new File([bytes], name))).toMatchObject({
      filename: name,
      byteSize: bytes.length,
      sha256: createHash('sha256').update(bytes).digest('hex'),
    });
  },
);

it('tells why an asset will never be Published', async () => {
  const { path } = await licet.files.upload(new File([samplePng().slice(0, 200)], 'cut-off.png'));
  const terms = { useCases: ['Games'] };
  const { id } = await licet.assets.set({ type: 'Image', title: 'Cut off', newMedia: [{ path }], terms });
  const error = await licet.assets.waitUntilPublished(id).catch((error) => error);
  expect(error).toBeInstanceOf(AssetNotPublishedError);
  expect(error.asset).toMatchObject({ status: 'Rejected', rejection: { reason: 'unreadable' } });
  expect(error.message).toContain(error.asset.rejection.message);
});

it('names the field at fault', async () => {
  const error = await licet.projects.create({ name: 'Oz', useCase: 'Games' }).catch((error) => error);
  expect(error).toBeInstanceOf(LicetError);
  expect(error).toMatchObject({ status: 400, code: 'invalid-request', errors: [{ in: 'body', pointer: '/name' }] });
  expect(error.requestId).toBeTruthy();
});

it('gives a page to await, and every page to for await', async () => {
  const { licet } = await newUser(server);
  const names = ['One', 'Two', 'Three', 'Four', 'Five'];
  for (const name of names) await licet.projects.create({ name, useCase: 'Games' });

  expect((await licet.projects.listAsLicensee({ count: 2 })).results).toHaveLength(2);
  const seen = [];
  for await (const project of licet.projects.listAsLicensee({ count: 2 })) seen.push(project.name);
  expect(seen.sort()).toEqual(names.sort());
});

function losingFirstAnswer(token: string) {
  let answers = 0;
  const overBadLine: typeof fetch = async (url, init) => {
    const response = await fetch(url, init);
    if (++answers === 1) throw new TypeError('connection reset');
    return response;
  };
  return createLicet({ baseUrl: server.origin, token, fetch: overBadLine });
}

it('deletes without complaint when the first answer is lost', async () => {
  const { token, licet } = await newUser(server);
  const project = await licet.projects.create({ name: 'Lantern Quest', useCase: 'Games' });
  const link = await licet.projects.addLink(project.id, { type: 'Prototype', url: 'https://example.com' });
  await losingFirstAnswer(token).projects.removeLink(project.id, link.id);
  expect((await licet.projects.get(project.id)).links).toEqual([]);
});
