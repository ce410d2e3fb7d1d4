import { createHash, randomUUID } from 'node:crypto';
import type { AssetInput } from '@licet/sdk';
import { beforeAll, describe, expect, it } from 'vitest';
import { publish, requestLicense, submit } from './support/deals';
import { bytesOf, fileOf, picture } from './support/files';
import { type Person, signUp } from './support/people';
import { invalid, statusOf } from './support/requests';
import { useServer } from './support/server';

const server = useServer();
let owner: Person;
let other: Person;
beforeAll(async () => {
  [owner, other] = await Promise.all([signUp(server), signUp(server)]);
});

const upload = async (file: File) => ({ path: (await owner.files.upload(file)).path });
const corrupt = () => fileOf(randomUUID(), 'broken.png');

async function create(input: AssetInput) {
  const newMedia = [await upload(await picture())];
  return owner.assets.set({ type: 'Image', title: 'Harbour', newMedia, terms: { useCases: ['Games'] }, ...input });
}

async function change(id: string, input: AssetInput) {
  await owner.assets.set({ id, ...input });
  await server.settle();
  return owner.assets.get(id);
}

describe('creating an asset', () => {
  it('needs only a type, a title, a file and a use case, and starts Pending and Private', async () => {
    const asset = await create({ terms: { useCases: [' games '] } });
    expect(asset).toMatchObject({ status: 'Pending', visibility: 'Private', waitingFor: expect.any(String) });
    expect(asset.terms).toMatchObject({ useCases: ['Games'], revenue: 15, exclusivity: 'Non-exclusive' });
    await server.settle();
    expect(await owner.assets.get(asset.id)).toMatchObject({ status: 'Published', version: 1 });
  });

  it.each<[string, AssetInput]>([
    ['/type', { type: undefined }],
    ['/type', { type: 'Model' }],
    ['/title', { title: undefined }],
    ['/title', { title: ' a  ' }],
    ['/title', { title: 'x'.repeat(201) }],
    ['/description', { description: 'x'.repeat(301) }],
    ['/newMedia', { newMedia: [] }],
    ['/newMedia/0/path', { newMedia: [{ path: '../licet.sqlite' }] }],
    ['/labels/1', { labels: ['Fox', 'fox'] }],
    ['/terms/useCases', { terms: {} }],
    ['/terms/useCases/1', { terms: { useCases: ['Games', 'Knitting'] } }],
    ['/terms/revenue', { terms: { useCases: ['Games'], revenue: 12.345 } }],
    ['/terms/revenue', { terms: { useCases: ['Games'], revenue: 101 } }],
    [
      '/terms/territories/0/values',
      { terms: { useCases: ['Games'], territories: [{ name: 'Asia', criteria: 'Includes', values: ['Narnia'] }] } },
    ],
  ])('names %s when it is wrong, and creates nothing (%#)', async (pointer, input) => {
    const id = randomUUID();
    await expect(create({ id, ...input })).rejects.toMatchObject(invalid(pointer));
    await expect(owner.assets.get(id)).rejects.toMatchObject({ status: 404 });
  });

  it("refuses another account's upload", async () => {
    const { path } = await other.files.upload(await picture());
    await expect(create({ newMedia: [{ path }] })).rejects.toMatchObject(invalid('/newMedia/0/path'));
  });

  it.each(['=SUM(A1)', '<img src=x onerror=alert(1)>', "Robert'); -- ? :id \\"])(
    'keeps the title %s',
    async (title) => {
      const { id } = await create({ title, labels: ['🐉', '🦊'] });
      expect(await owner.assets.get(id)).toMatchObject({ title, labels: ['🐉', '🦊'] });
    },
  );

  it.each(['🐉', 'ﷺ', '𠮷'])('keeps every field whole at its longest, in %s', async (character) => {
    const text = (length: number) => character.repeat(length);
    const rows = Array.from({ length: 20 }, (_, row) => ({
      name: `${row}${text(58)}`,
      criteria: 'Includes' as const,
      values: Array.from({ length: 250 }, (_, index) => `${index}${text(57)}`),
    }));
    const input = {
      title: text(200),
      description: text(300),
      labels: Array.from({ length: 50 }, (_, index) => `${index}${text(18)}`),
      terms: { useCases: ['Games'], credit: text(300), platforms: rows },
    };
    const filename = `${text(251)}.png`;
    const asset = await submit(server, owner, fileOf('not a picture', filename), input);
    expect(asset).toMatchObject({ ...input, status: 'Rejected', media: [{ filename }] });
  });

  it('takes a file once when the same save is sent again', async () => {
    const input = { id: randomUUID(), newMedia: [await upload(await picture())] };
    await create(input);
    await server.settle();
    expect(await change(input.id, input)).toMatchObject({ version: 1, media: [{ status: 'Saved' }] });
  });

  it('makes one asset of requests that race with one id', async () => {
    const id = randomUUID();
    const outcomes = await Promise.allSettled([1, 2, 3].map(() => create({ id, title: id })));
    for (const outcome of outcomes) if (outcome.status === 'rejected') expect(outcome.reason.status).toBe(409);
    expect((await owner.assets.searchOwned({ search: id })).hits).toBe(1);
  });
});

describe('editing an asset', () => {
  it('keeps the fields that are left out, and the version', async () => {
    const { id } = await publish(server, owner, { labels: ['sea'], terms: { revenue: 22.5 } });
    expect(await change(id, { title: 'Renamed', terms: { credit: 'Harbour Studio' } })).toMatchObject({
      title: 'Renamed',
      labels: ['sea'],
      terms: { revenue: 22.5, credit: 'Harbour Studio', useCases: ['Games'] },
      version: 1,
      revision: 2,
    });
  });

  it('lets one of two edits of a revision win, and tells the other', async () => {
    const { id, revision } = await publish(server, owner);
    const edits = await Promise.allSettled(['One', 'Two'].map((title) => owner.assets.set({ id, revision, title })));
    const refused = edits.flatMap((edit) => (edit.status === 'rejected' ? [edit.reason] : []));
    expect(refused).toMatchObject([{ status: 409, code: 'stale-revision' }]);
    expect((await owner.assets.get(id)).title).toBe(edits[0].status === 'fulfilled' ? 'One' : 'Two');
  });

  it('answers others 403 for a Public asset and 404 for a Private one', async () => {
    const { id } = await publish(server, owner);
    await expect(other.assets.set({ id, title: 'Mine' })).rejects.toMatchObject({ status: 403 });
    await expect(other.assets.setVisibility(id, { visibility: 'Private' })).rejects.toMatchObject({ status: 403 });
    await owner.assets.setVisibility(id, { visibility: 'Private' });
    await expect(other.assets.set({ id, title: 'Mine' })).rejects.toMatchObject({ status: 404 });
  });

  it('changes visibility only once the asset is Published', async () => {
    const { id } = await submit(server, owner, corrupt());
    await expect(owner.assets.setVisibility(id, { visibility: 'Public' })).rejects.toMatchObject({ status: 409 });
  });
});

describe('changing its media', () => {
  it('makes a new version, and a licensee keeps the one that was licensed', async () => {
    const original = await picture('first.png');
    const first = await submit(server, owner, original, { visibility: 'Public' });
    const license = await requestLicense(other, first);
    const newMedia = [await upload(await picture('second.png'))];
    const second = await change(first.id, { newMedia, deleteMedia: [first.media[0].id] });

    expect(second).toMatchObject({ version: 2, publishedAt: first.publishedAt, media: [{ filename: 'second.png' }] });
    expect([await statusOf(first.previews.sm), await statusOf(second.previews.sm)]).toEqual([404, 200]);
    const { url } = await other.files.getLicensedMediaLink(license.id, first.media[0].id);
    expect(await bytesOf(await fetch(url))).toEqual(await bytesOf(original));
    await expect(other.files.getLicensedMediaLink(license.id, second.media[0].id)).rejects.toMatchObject({
      status: 404,
    });
  });

  it('drops a rejected change whole, goes on serving the Published version, and tells the owner alone', async () => {
    const { id, media, previews } = await publish(server, owner);
    const newMedia = [await upload(await picture('fine.png')), await upload(corrupt())];
    expect(await change(id, { newMedia, deleteMedia: [media[0].id] })).toMatchObject({
      status: 'Published',
      version: 1,
      rejection: { reason: 'file-type' },
      media: [media[0], { filename: 'broken.png', status: 'Rejected' }],
    });
    const seen = await other.assets.get(id);
    expect(seen).toMatchObject({ version: 1, media, previews });
    expect(seen.rejection).toBeUndefined();
    expect(await statusOf(previews.lg)).toBe(200);
  });

  it('is not held up by an earlier rejected change', async () => {
    const { id } = await publish(server, owner);
    await change(id, { newMedia: [await upload(corrupt())] });
    const asset = await change(id, { newMedia: [await upload(await picture('extra.png'))] });
    expect(asset).toMatchObject({ version: 2, media: [{ filename: 'picture.png' }, { filename: 'extra.png' }] });
    expect(asset.rejection).toBeUndefined();
  });

  it('makes no version of dismissing a rejected file', async () => {
    const { id, media } = await publish(server, owner);
    const rejected = await change(id, { newMedia: [await upload(corrupt())] });
    expect(await change(id, { deleteMedia: [rejected.media[1].id] })).toMatchObject({ version: 1, media });
  });

  it('publishes a Rejected asset once it is given a good file', async () => {
    const { id } = await submit(server, owner, corrupt());
    const asset = await change(id, { newMedia: [await upload(await picture())] });
    expect(asset).toMatchObject({ status: 'Published', version: 1, media: [{ status: 'Saved' }] });
  });

  it('refuses to remove the last source, or a file of another asset', async () => {
    const [{ id, media }, second] = [await publish(server, owner), await publish(server, owner)];
    await expect(change(id, { deleteMedia: [media[0].id] })).rejects.toMatchObject(invalid('/deleteMedia'));
    await expect(change(id, { deleteMedia: [second.media[0].id] })).rejects.toMatchObject(invalid('/deleteMedia/0'));
    expect(await owner.assets.get(id)).toMatchObject({ revision: 1, media });
  });
});

it("looks up only the caller's own files by hash", async () => {
  const file = await picture();
  const { id } = await submit(server, owner, file, { visibility: 'Public' });
  const sha256 = [
    createHash('sha256')
      .update(await bytesOf(file))
      .digest('hex'),
  ];
  expect((await owner.assets.lookup({ sha256 })).results).toMatchObject([{ id }]);
  expect((await other.assets.lookup({ sha256 })).results).toEqual([]);
});

it('shows the terms of service of an asset to those who can see it', async () => {
  const { id } = await publish(server, owner, { visibility: 'Private' });
  expect(await owner.terms.getForAsset(id)).toEqual(await other.terms.get('default'));
  await expect(other.terms.getForAsset(id)).rejects.toMatchObject({ status: 404 });
});
