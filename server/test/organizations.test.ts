import { createLicet } from '@licet/sdk';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { advance, dealIn, publish, requestLicense, submitPhase } from './support/deals';
import { bytesOf, canvas, fileOf } from './support/files';
import { mailedToken } from './support/mail';
import { foundStudio, joinStudio, type Person, signIn, signUp, visitor } from './support/people';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

const rolesIn = async (member: Person) =>
  (await member.organizations.listMembers(member.accountId)).results.map(({ role }) => role).sort();

describe("an organization's profile", () => {
  it('shares its set of usernames with users, and a refused one creates nothing', async () => {
    const [founder, other] = [await signUp(server), await signUp(server)];
    const { id } = await founder.organizations.create({ displayName: 'harbour', username: 'harbour' });
    expect(await refusedWith(other.organizations.create({ displayName: 'Copy', username: 'HARBOUR' }))).toBe(
      '409 already-exists',
    );
    expect((await other.account.get()).membership).toBeUndefined();

    await founder.organizations.update(id, { username: 'harbour', displayName: 'harbour' });
    expect(await founder.organizations.update(id, { username: 'quay' })).toMatchObject({
      username: 'quay',
      displayName: 'harbour',
    });
  });

  it('serves its logo without a token as a small square WebP, and takes only real pictures', async () => {
    const admin = await foundStudio(server);
    const setLogo = async (bytes: Buffer | string) => {
      const { path } = await admin.files.upload(fileOf(bytes, 'logo.png'));
      return admin.organizations.setLogo(admin.accountId, { path });
    };
    const wide = await canvas(900, 300).png().toBuffer();
    const { logoUrl = '' } = await setLogo(wide);
    const served = await bytesOf(await fetch(new URL(logoUrl, server.origin)));
    expect(await sharp(served).metadata()).toMatchObject({ format: 'webp', width: 256, height: 256 });

    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
    for (const bad of [svg, wide.subarray(0, 200)]) expect(await refusedWith(setLogo(bad))).toBe('400 file-type');
    expect((await publish(server, admin)).owner.logoUrl).toBe(logoUrl);

    await admin.organizations.removeLogo(admin.accountId);
    expect((await fetch(new URL(logoUrl, server.origin))).status).toBe(404);
  });
});

describe('members', () => {
  it('join by a mailed invite with its role, and show the organization nothing personal', async () => {
    const [admin, artist] = [await foundStudio(server), await signUp(server)];
    const id = admin.accountId;
    const personal = await publish(server, artist, { visibility: 'Private' });
    const invite = () => admin.organizations.invite(id, { email: artist.email.toUpperCase(), role: 'uploader' });

    const first = await invite();
    const withdrawn = await mailedToken(server, artist.email);
    await admin.organizations.withdrawInvite(id, first.id);
    expect(await refusedWith(artist.admission.acceptInvite({ token: withdrawn }))).toBe('400 invalid-token');

    await invite();
    await artist.admission.acceptInvite({ token: await mailedToken(server, artist.email) });
    expect(await rolesIn(admin)).toEqual(['admin', 'uploader']);
    expect(await refusedWith(invite())).toBe('409 already-exists');
    expect(await refusedWith(admin.assets.get(personal.id))).toBe('404 not-found');
    expect((await artist.organizations.listMembers(id)).results.flatMap(({ email }) => email ?? [])).toEqual([]);
  });

  it('always include an admin, even when two step down or demote each other at once', async () => {
    const first = await foundStudio(server);
    const id = first.accountId;
    const demote = (by: Person, whom: Person) => by.organizations.updateMember(id, whom.userId, { role: 'viewer' });
    expect(await refusedWith(demote(first, first))).toBe('409 wrong-state');
    expect(await refusedWith(first.organizations.leave(id))).toBe('409 wrong-state');
    expect(await refusedWith(first.organizations.removeMember(id, first.userId))).toBe('409 wrong-state');

    const second = await joinStudio(server, first, 'admin');
    for (let round = 0; round < 6; round++) {
      await server.services.db('memberships').where({ organization_id: id }).update({ role: 'admin' });
      const [a, b] = round % 2 ? [first, second] : [second, first];
      await Promise.allSettled([demote(first, a), demote(second, b)]);
      expect(await rolesIn(first)).toEqual(['admin', 'viewer']);
    }
  });

  it('lose their access, links and invites when removed, and leave their keys working', async () => {
    const admin = await foundStudio(server);
    const id = admin.accountId;
    const member = await joinStudio(server, admin, 'admin');
    const asset = await publish(server, member, { visibility: 'Private' });
    const links = [(await member.files.getOwnedMediaLink(asset.media[0].id)).url, asset.previews.sm ?? ''];
    const statuses = () => Promise.all(links.map(async (url) => (await fetch(url, { method: 'HEAD' })).status));
    const { apiKey: key, secret } = await member.apiKeys.create({ name: 'Theirs', scopes: ['assets:read'] });
    await admin.apiKeys.create({ name: 'Not theirs', scopes: ['assets:read'] });
    await member.organizations.invite(id, { email: 'theirs@example.test', role: 'admin' });
    await admin.organizations.invite(id, { email: 'kept@example.test', role: 'viewer' });
    expect(await statuses()).toEqual([200, 200]);

    const { apiKeys } = await admin.organizations.removeMember(id, member.userId);
    expect(apiKeys).toMatchObject([{ id: key.id, makerHasLeft: true }]);
    expect(await statuses()).toEqual([403, 404]);
    expect(await refusedWith(member.assets.get(asset.id))).toBe('404 not-found');
    expect((await admin.organizations.listInvites(id)).results).toMatchObject([{ email: 'kept@example.test' }]);
    expect((await createLicet({ baseUrl: server.origin, token: secret }).assets.get(asset.id)).id).toBe(asset.id);
  });

  it('of a disabled organization can do nothing in it but leave', async () => {
    const admin = await foundStudio(server);
    const id = admin.accountId;
    const member = await joinStudio(server, admin, 'admin');
    await server.services.db('accounts').where({ id }).update({ disabled_at: Date.now() });
    const { organizations, account } = await signIn(server, member.email);
    expect((await organizations.get(id)).allowedActions).toEqual(['leave']);
    expect(await refusedWith(organizations.update(id, { displayName: 'Renamed' }))).toBe('403 forbidden');
    await organizations.leave(id);
    expect((await account.get()).membership).toBeUndefined();
  });

  it('lose the invites that they sent when they stop being an admin', async () => {
    const admin = await foundStudio(server);
    const member = await joinStudio(server, admin, 'admin');
    await member.organizations.invite(admin.accountId, { email: 'second-address@example.test', role: 'admin' });
    const token = await mailedToken(server, 'second-address@example.test');
    await admin.organizations.updateMember(admin.accountId, member.userId, { role: 'manager' });
    expect(await refusedWith(visitor(server).admission.lookupInvite({ token }))).toBe('400 invalid-token');
  });
});

describe('moving assets in', () => {
  it('moves all or none, waits for live licenses to end, and leaves those with their licensor', async () => {
    const { owner, creator, asset, license, mediaId } = await dealIn(server, 'Prototype', { title: 'Lent out' });
    const free = await publish(server, owner, { visibility: 'Private' });
    const admin = await foundStudio(server);
    await joinStudio(server, admin, 'uploader', owner);
    const move = (...assetIds: string[]) => owner.organizations.moveAssets(admin.accountId, { assetIds });

    expect(await refusal(move(free.id, asset.id))).toMatchObject({
      status: 409,
      message: expect.stringContaining('"Lent out" is under a live license'),
    });
    expect(await refusedWith(move(free.id, (await publish(server, creator)).id))).toBe('403 forbidden');
    expect(await refusedField(move())).toBe('/assetIds');
    expect((await owner.assets.get(free.id)).owner.id).toBe(owner.userId);

    await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
    const { results } = await move(free.id, asset.id, free.id);
    expect(results.map((moved) => moved.owner.id)).toEqual([admin.accountId, admin.accountId]);
    expect((await fetch((await admin.files.getOwnedMediaLink(mediaId)).url)).status).toBe(200);
    expect(await refusedWith(owner.assets.get(free.id))).toBe('404 not-found');
    for (const party of [owner, creator]) expect((await party.licenses.get(license.id)).licensor.id).toBe(owner.userId);
    expect(await refusedWith(admin.licenses.get(license.id))).toBe('404 not-found');

    const { db } = server.services;
    expect(await db('files').where({ uploaded_by: owner.userId }).pluck('account_id')).toEqual([
      admin.accountId,
      admin.accountId,
    ]);
    expect(await db('events').where({ type: 'asset.moved', user_id: owner.userId })).toHaveLength(2);
  });
});

describe('no person decides for both parties', () => {
  it('after changing organizations, or through a key that they made', async () => {
    const [licensor, licensee] = [await foundStudio(server), await foundStudio(server)];
    const before = await joinStudio(server, licensee, 'admin');
    const { secret } = await before.apiKeys.create({ name: 'Kept', scopes: ['licenses:write'] });
    const asset = await publish(server, licensor);
    const [requested, untouched] = [await requestLicense(before, asset), await requestLicense(licensee, asset)];
    await submitPhase(licensee, requested);

    await before.organizations.leave(licensee.accountId);
    await joinStudio(server, licensor, 'manager', before);
    const after = await signIn(server, before.email);
    const approval = { phase: 'Prototype', outcome: 'Approved' } as const;
    expect((await after.licenses.get(requested.id)).allowedActions).toEqual([]);
    expect(await refusedWith(after.licenses.review(requested.id, approval))).toBe('403 forbidden');
    expect((await licensor.licenses.review(requested.id, approval)).phase).toBe('Contract');

    await advance(after, licensee, untouched, 'Contract');
    const key = createLicet({ baseUrl: server.origin, token: secret });
    expect(await refusedWith(key.licenses.setStatus(untouched.id, { status: 'Cancelled' }))).toBe('403 forbidden');
  });
});

describe('with rate limits on', () => {
  const limited = useServer({ env: { LICET_RATE_LIMITS: 'on' } });

  it('one address is invited at most five times an hour', async () => {
    const admin = await foundStudio(limited);
    const invite = () => admin.organizations.invite(admin.accountId, { email: 'often@example.test', role: 'viewer' });
    for (let sent = 0; sent < 5; sent++) await invite();
    expect(await refusedWith(invite())).toBe('429 rate-limited');
  });
});
