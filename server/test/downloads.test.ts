import { parse } from 'content-disposition';
import { beforeAll, describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../src/platform/clock';
import { dealIn, publish, submit } from './support/deals';
import { bytesOf, picture } from './support/files';
import { foundStudio, joinStudio, type Person, signUp } from './support/people';
import { answerOf, statusOf } from './support/requests';
import { useServer } from './support/server';

const server = useServer();
let owner: Person;
let other: Person;
beforeAll(async () => {
  [owner, other] = await Promise.all([signUp(server), signUp(server)]);
});

async function linked(name?: string, who = owner) {
  const file = await picture(name);
  const asset = await submit(server, who, file, { visibility: 'Public' });
  return { ...(await who.files.getOwnedMediaLink(asset.media[0].id)), asset, bytes: await bytesOf(file) };
}

describe('a signed link', () => {
  it.each([
    '龍 café.png',
    'café.png',
    'say "hi"; it\'s.png',
    '100% %22 %41.png',
    '#1 (a&b)?.png',
    'LOUD.PNG',
    '🐉.png',
  ])('gives %s its name and bytes, as an attachment', async (name) => {
    const { url, filename, asset, bytes } = await linked(name);
    const response = await fetch(url);
    const disposition = parse(response.headers.get('content-disposition') ?? '');
    expect([filename, asset.media[0].filename, disposition.parameters.filename]).toEqual([name, name, name]);
    expect(disposition.type).toBe('attachment');
    expect(response.headers.get('content-security-policy')).toContain('sandbox');
    expect(await bytesOf(response)).toEqual(bytes);
  });

  it('serves ranges, so that a download can resume', async () => {
    const { url, bytes, sha256 } = await linked();
    const get = async (headers: Record<string, string>) => {
      const response = await fetch(url, { headers });
      return [response.status, response.headers.get('content-range'), await bytesOf(response)];
    };
    const size = bytes.length;
    expect(await get({ range: 'bytes=2-9' })).toEqual([206, `bytes 2-9/${size}`, bytes.subarray(2, 10)]);
    expect((await get({ range: 'bytes=10-', 'if-range': `"${sha256}"` }))[2]).toEqual(bytes.subarray(10));
    expect((await get({ range: 'bytes=-5' }))[2]).toEqual(bytes.subarray(-5));
    expect(await get({ range: `bytes=${size}-` })).toEqual([416, `bytes */${size}`, expect.anything()]);
    expect(await get({ range: 'bytes=2-9', 'if-range': '"older"' })).toEqual([200, null, bytes]);
    for (const range of ['nonsense', 'bytes=a-b', 'pages=9999-', 'bytes=0-1,8-9']) {
      expect(await get({ range }), range).toEqual([200, null, bytes]);
    }
  });

  it('answers HEAD with the size', async () => {
    const { url, byteSize } = await linked();
    const response = await fetch(url, { method: 'HEAD' });
    expect([response.status, response.headers.get('content-length')]).toEqual([200, String(byteSize)]);
  });

  it('survives a restart, and expires after five minutes', async () => {
    const { url } = await linked();
    await server.restart();
    expect(await statusOf(url)).toBe(200);
    server.advanceClock(5 * MINUTE);
    expect(await answerOf(fetch(url))).toMatchObject({ status: 403, code: 'link-expired' });
  });

  it('is not found once any of it is changed', async () => {
    const { url } = await linked();
    const base = url.slice(0, url.lastIndexOf('/') + 1);
    const [payload, mac] = url.slice(base.length).split('.');
    const later = { ...JSON.parse(Buffer.from(payload, 'base64url').toString()), expires: 9e12 };
    const prolonged = Buffer.from(JSON.stringify(later)).toString('base64url');
    for (const token of [
      `${prolonged}.${mac}`,
      payload,
      `${payload}.`,
      `${payload}.${mac}x`,
      `${payload}.é${mac.slice(1)}`,
    ]) {
      expect(await statusOf(base + token), token).toBe(404);
    }
  });

  it('stops when the person who asked for it leaves the studio', async () => {
    const member = await joinStudio(server, await foundStudio(server), 'manager');
    const { url } = await linked(undefined, member);
    await server.services.db('memberships').where({ user_id: member.userId }).delete();
    expect(await statusOf(url)).toBe(403);
  });

  it('is not given for a Public asset without a license in production', async () => {
    const { asset, mediaId, creator } = await dealIn(server, 'Prototype');
    for (const person of [other, creator]) {
      await expect(person.files.getOwnedMediaLink(mediaId)).rejects.toMatchObject({ status: 403 });
      await expect(person.files.getAssetMediaLink(asset.id, mediaId)).rejects.toMatchObject({ code: 'not-entitled' });
    }
  });

  it('is given from the asset to a licensee in production', async () => {
    const { asset, mediaId, creator } = await dealIn(server, 'Production');
    expect(await statusOf((await creator.files.getAssetMediaLink(asset.id, mediaId)).url)).toBe(200);
  });
});

describe('a preview link', () => {
  it('is plain and cacheable while the asset is Public, and dead once it is Private', async () => {
    const { id, previews } = await publish(server, owner);
    const etag = (await fetch(previews.sm ?? '', { method: 'HEAD' })).headers.get('etag') ?? '';
    expect(previews.sm).not.toContain('?');
    expect(await statusOf(previews.sm, { headers: { 'if-none-match': etag } })).toBe(304);
    await owner.assets.setVisibility(id, { visibility: 'Private' });
    expect(await statusOf(previews.sm, { headers: { 'if-none-match': etag } })).toBe(404);
  });

  it('of a Private asset needs its own signature, which runs out', async () => {
    const hidden = async () => (await publish(server, owner, { visibility: 'Private' })).previews.sm ?? '';
    const [url, another] = [await hidden(), await hidden()];
    const [plain] = url.split('?');
    expect(await statusOf(url)).toBe(200);
    expect(await statusOf(plain)).toBe(404);
    expect(await statusOf(plain + new URL(another).search)).toBe(404);
    server.advanceClock(2 * HOUR);
    expect(await statusOf(url)).toBe(404);
  });
});
