import { createLicet, type NewApiKey } from '@licet/sdk';
import { describe, expect, it } from 'vitest';
import { HOUR, iso, MINUTE } from '../src/platform/clock';
import { dealIn, publish } from './support/deals';
import { foundStudio, type Person, signUp } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

async function makeKey(maker: Person, input: Partial<NewApiKey> = {}) {
  const made = await maker.apiKeys.create({ name: 'Test key', scopes: ['assets:read'], ...input });
  return { ...made, client: createLicet({ baseUrl: server.origin, token: made.secret, maxRetries: 0 }) };
}

describe('an API key', () => {
  it("sees a project's licenses only if it may read licenses", async () => {
    const { creator, license } = await dealIn(server, 'Contract');
    const read = async (scopes: NewApiKey['scopes']) =>
      (await makeKey(creator, { scopes })).client.projects.get(license.projectId);
    expect(await read(['projects:read'])).toMatchObject({ phase: 'Contract', licenses: [], assets: [], images: [] });
    expect(await read(['projects:read', 'licenses:read'])).toMatchObject({ licenses: [{ id: license.id }] });
  });

  it('is shown once, and stored only as a hash', async () => {
    const admin = await foundStudio(server);
    const { apiKey: key, secret } = await makeKey(admin);
    expect(secret).toMatch(/^licet_\w{43}$/);
    expect(secret.startsWith(key.prefix)).toBe(true);
    const { db } = server.services;
    const kept = [await admin.apiKeys.list(), await db('api_keys'), await db('events'), server.logs];
    expect(JSON.stringify(kept)).not.toContain(secret);
  });

  it('cannot be given the power to make keys, no scope, or an expiry in the past', async () => {
    const person = await signUp(server);
    const scopes = JSON.parse('["keys:manage"]');
    expect(await refusedField(makeKey(person, { scopes }))).toBe('/scopes/0');
    expect(await refusedField(makeKey(person, { scopes: [] }))).toBe('/scopes');
    expect(await refusedField(makeKey(person, { expiresAt: '2020-01-01T00:00:00Z' }))).toBe('/expiresAt');
  });

  it('is told that no scope lets it manage webhooks', async () => {
    const { client } = await makeKey(await signUp(server));
    await expect(client.webhooks.list()).rejects.toMatchObject({
      status: 403,
      message: expect.stringMatching(/^No API key/),
    });
  });

  it('is recorded, with its maker, in the changes that it makes', async () => {
    const { creator, license } = await dealIn(server, 'Prototype');
    const { apiKey: key, client } = await makeKey(creator, { scopes: ['licenses:write'] });
    await client.licenses.setStatus(license.id, { status: 'Cancelled' });
    const [byPerson, byKey] = (await creator.licenses.listEvents(license.id)).results.slice(-2);
    expect(byPerson.apiKeyId).toBeUndefined();
    expect(byKey).toMatchObject({ type: 'license.cancelled', apiKeyId: key.id, user: { id: creator.userId } });
  });

  it('notes its last use, but not on every request', async () => {
    const { apiKey: key, client } = await makeKey(await signUp(server));
    const use = async () => Date.parse((await client.apiKeys.getCurrent()).lastUsedAt ?? '');
    expect(key.lastUsedAt).toBeUndefined();
    const first = await use();
    server.advanceClock(MINUTE);
    expect(await use()).toBe(first);
    server.advanceClock(HOUR);
    expect(await use()).toBeGreaterThan(first + HOUR);
  });

  it.each([
    ['it is revoked', '401 unauthenticated', (admin: Person, id: string) => admin.apiKeys.revoke(id)],
    ['it expires', '401 unauthenticated', async () => server.advanceClock(2 * MINUTE)],
    [
      'its account is disabled',
      '403 account-disabled',
      (admin: Person) => server.services.db('accounts').where({ id: admin.accountId }).update({ disabled_at: 1 }),
    ],
  ])('stops, with the links that it made, when %s', async (_, answer, stop) => {
    const admin = await foundStudio(server);
    const asset = await publish(server, admin);
    const { apiKey: key, client } = await makeKey(admin, { expiresAt: iso(server.clock.now() + 2 * MINUTE) });
    const { url } = await client.files.getOwnedMediaLink(asset.media[0].id);
    expect((await fetch(url)).status).toBe(200);

    await stop(admin, key.id);
    expect(await refusedWith(client.assets.get(asset.id))).toBe(answer);
    expect((await fetch(url)).status).toBe(403);
  });
});
