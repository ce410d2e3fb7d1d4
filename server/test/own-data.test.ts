import { readdir } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { sections } from '../src/features/own-data/sections';
import { MINUTE } from '../src/platform/clock';
import { insertMany, isMysql } from '../src/platform/database/dialect';
import { certificateHolds, connect } from './support/chain';
import { dealIn, product, publish } from './support/deals';
import { mailedToken } from './support/mail';
import { foundStudio, joinStudio, password, type Person, signIn, signUp, visitor } from './support/people';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();
const close = (person: Person) => person.account.close({ currentPassword: password });
const exported = async (person: Person) => (await fetch((await person.account.exportData()).url)).text();

async function allTables(): Promise<string[]> {
  const { db } = server.services;
  return isMysql(db)
    ? db('information_schema.tables').whereRaw('table_schema = database()').pluck('TABLE_NAME')
    : db('sqlite_master').where({ type: 'table' }).whereNot('name', 'like', 'sqlite%').pluck('name');
}

async function tablesHolding(text: string) {
  const holding = [];
  for (const table of await allTables()) {
    if (JSON.stringify(await server.services.db(table)).includes(text)) holding.push(table);
  }
  return holding;
}

async function storedObjects(ids: string[]) {
  const paths = await readdir(server.dataDir, { recursive: true });
  return paths.filter((path) => ids.some((id) => path.includes(id)));
}

describe('the export', () => {
  it('has a section for every table, or a reason for none', async () => {
    const without = {
      'in the profile': 'accounts users',
      'in the licenses': 'licenses license_assets license_contracts license_reviews license_amendments',
      'derived from what is exported':
        'asset_tokens asset_index audit_entries feed_entries fingerprints ledger_records',
      'derived from trace events': 'trace_streams trace_rollups trace_batch_sums trace_void_totals',
      'copies of events, kept for 30 days': 'webhook_bodies webhook_attempts',
      "the operator's review, which names others' hidden assets": 'flagged_uploads',
      'only hashes': 'recovery_codes',
      'work in passing': 'jobs idempotency_keys upload_holds upload_parts prepared_downloads watched_pages',
      'about nobody':
        'asset_scores cursors daily_counts grant_keys ledger_transactions options schedules signing_keys use_cases',
    };
    const covered = [
      ...Object.values(sections).map(({ table }) => table),
      ...Object.values(without).join(' ').split(' '),
    ];
    expect((await allTables()).filter((table) => !covered.includes(table) && !table.includes('migration'))).toEqual([]);
  });

  it('holds the person and their work, but no secret and nothing private to the other party', async () => {
    const { owner, creator, asset, license, projectId } = await dealIn(server, 'Production');
    const { key } = await product(server, creator, projectId);
    await publish(server, owner, { title: 'Unannounced sequel', visibility: 'Private' });
    await creator.projects.create({ name: 'Unannounced game', useCase: 'Games' });
    const [ofCreator, ofOwner] = [await exported(creator), await exported(owner)];

    expect(JSON.parse(ofCreator)).toMatchObject({
      profile: { email: creator.email, displayName: 'Test Creator' },
      devices: [{ address: '127.0.0.1', createdAt: expect.stringMatching(/Z$/) }],
      assets: [],
      traceKeys: [{ id: key.id }],
      licenses: [{ id: license.id, role: 'Licensee', contracts: [{ name: 'Signed agreement' }] }],
    });
    expect(JSON.parse(ofOwner).assets).toContainEqual(
      expect.objectContaining({ id: asset.id, terms: expect.objectContaining({ useCases: ['Games'] }) }),
    );

    const { db } = server.services;
    const secrets = [
      ...(await db('users').whereNotNull('password_hash').pluck('password_hash')),
      ...(await db('sessions').pluck('refresh_hash')),
      ...(await db('trace_keys').pluck('secret_hash')),
    ];
    for (const text of [...secrets, owner.email, 'Unannounced sequel']) expect(ofCreator).not.toContain(text);
    for (const text of [creator.email, 'Unannounced game', key.id]) expect(ofOwner).not.toContain(text);
  });

  it('is of the personal account while its owner acts as an organization, by a link that expires', async () => {
    const admin = await foundStudio(server);
    await publish(server, admin, { title: 'Studio picture' });
    const { url } = await admin.account.exportData();
    const text = await (await fetch(url)).text();
    expect(JSON.parse(text).memberships).toMatchObject([{ organizationId: admin.accountId, role: 'admin' }]);
    expect(text).not.toContain('Studio picture');

    server.advanceClock(6 * MINUTE);
    expect(await (await fetch(url)).json()).toMatchObject({ code: 'link-expired' });
  });

  it('holds each row of a long list once', async () => {
    const creator = await signUp(server);
    const { id: project_id } = await creator.projects.create({ name: 'Busy game', useCase: 'Games' });
    const ids = Array.from({ length: 1200 }, (_, n) => `event-${n}`);
    const event = { project_id, type: 'usage', occurred_at: 1, received_at: 1, added_in: 1 };
    const rows = ids.map((id, n) => ({ ...event, id, environment: n % 2 ? 'Build' : 'Launch' }));
    await insertMany(server.services.db, 'trace_events', rows);
    const { traceEvents } = JSON.parse(await exported(creator));
    expect(traceEvents.map(({ id }: { id: string }) => id).sort()).toEqual(ids.sort());
  });
});

describe('closing', () => {
  it('erases the person, their logins and their files, and frees the address and the username', async () => {
    const [person, stranger] = [await signUp(server, 'Vanishing Point Studio'), await signUp(server)];
    await person.account.updateUsername({ username: 'vanishing' });
    await person.account.changePassword({ currentPassword: password, newPassword: password });
    const asset = await publish(server, person);
    const project = await person.projects.create({ name: 'Abandoned game', useCase: 'Games' });
    const game = await product(server, person, project.id);
    const identity = { issuer: 'https://sso.example.test', subject: 'someone', email: person.email, created_at: 1 };
    await server.services.db('identities').insert({ ...identity, id: person.userId, user_id: person.userId });
    const { url } = await person.account.exportData();
    const objects = [
      asset.media[0].id,
      ...(await server.services.db('files').where({ account_id: person.userId }).pluck('id')),
    ];
    expect(await storedObjects(objects)).toHaveLength(5);

    expect(await refusedField(person.account.close({ currentPassword: 'not the password' }))).toBe('/currentPassword');
    await close(person);
    await server.settle();

    for (const text of [person.email, 'Vanishing Point', 'vanishing']) expect(await tablesHolding(text)).toEqual([]);
    expect(await storedObjects(objects)).toEqual([]);
    expect((await fetch(url)).status).toBe(403);
    expect((await refusal(person.account.get())).status).toBe(401);
    expect((await refusal(game.listEntitlements())).status).toBe(401);
    expect(await refusedWith(stranger.assets.get(asset.id))).toBe('404 not-found');

    await stranger.account.updateUsername({ username: 'vanishing' });
    await visitor(server).auth.register({ email: person.email, password });
    await visitor(server).auth.verifyEmail({ token: await mailedToken(server, person.email) });
    const again = await signIn(server, person.email);
    expect(again.userId).not.toBe(person.userId);
    expect(JSON.parse(await exported(again)).assets).toEqual([]);
  });

  it.each([
    ['owner', 'creator'],
    ['creator', 'owner'],
  ] as const)('waits until the %s has no live license, and leaves the %s its record', async (leaving, staying) => {
    const deal = await dealIn(server, 'Production');
    const { id } = deal.license;
    const other = deal[staying];
    expect(await refusal(close(deal[leaving]))).toMatchObject({
      status: 409,
      message: expect.stringContaining('a live license'),
    });

    await deal.owner.licenses.setStatus(id, { status: 'Revoked' });
    await server.settle();
    const certificate = await other.licenses.getCertificate(id);
    await close(deal[leaving]);
    await server.settle();

    const license = await other.licenses.get(id);
    expect(license[leaving === 'owner' ? 'licensor' : 'licensee'].displayName).toBe('Closed account');
    expect((await other.projects.get(deal.projectId)).name).toBe('Test project');
    expect((await other.licenses.listEvents(id)).results.at(-1)?.type).toBe('license.revoked');
    const contract = await other.licenses.getContractLink(id, license.contracts[0].id);
    for (const url of [contract.url, license.assets[0].previews.md ?? '']) expect((await fetch(url)).status).toBe(200);
    expect(await other.licenses.getCertificate(id)).toEqual(certificate);
    const chain = connect(server.services.chain.rpcUrl);
    expect(await certificateHolds(certificate, await other.ledger.get(), chain)).toBe(true);
  });

  it('keeps no notification of what happens afterwards', async () => {
    const { owner, creator, license } = await dealIn(server, 'Production');
    await owner.licenses.setStatus(license.id, { status: 'Revoked' });
    await close(creator);
    await owner.payments.record(license.id, { amount: 100, currency: 'USD' });
    await server.settle();
    expect(await server.services.db('notifications').where({ user_id: creator.userId })).toEqual([]);
  });

  it('never leaves an organization that is in use without an admin', async () => {
    const [withMember, withAsset, withProject] = await Promise.all([1, 2, 3].map(() => foundStudio(server)));
    await joinStudio(server, withMember, 'manager');
    const asset = await publish(server, withAsset);
    await withProject.projects.create({ name: 'Studio game', useCase: 'Games' });
    for (const admin of [withMember, withAsset, withProject]) {
      expect((await refusal(close(admin))).message).toContain('You are the last admin of Test Studio');
    }

    const successor = await joinStudio(server, withAsset, 'admin');
    const outcomes = await Promise.allSettled([close(withAsset), close(successor)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    await server.settle();
    const remaining = outcomes[0].status === 'rejected' ? withAsset : successor;
    expect((await fetch((await remaining.files.getOwnedMediaLink(asset.media[0].id)).url)).status).toBe(200);
  });

  it('takes an empty organization with it', async () => {
    await close(await foundStudio(server, 'Empty Shell Studio'));
    expect(await tablesHolding('Empty Shell')).toEqual([]);
  });

  it('is refused to the last operator, and no operator can undo it', async () => {
    const [first, second] = [await signUp(server), await signUp(server)];
    await server.services.db('users').where({ id: first.userId }).update({ role: 'operator' });
    expect((await refusal(close(first))).message).toContain('last operator');

    await first.operator.setPlatformRole(second.userId, { role: 'operator' });
    await close(first);
    expect(await refusedWith(second.operator.enableAccount(first.userId))).toBe('404 not-found');
    expect((await second.operator.searchAccounts({ only: 'disabled' })).results).toEqual([]);
  });
});
