import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { dealIn, product, publish, requestLicense } from './support/deals';
import { mailedToken, mailTo } from './support/mail';
import { appointOperator } from './support/operator';
import { foundStudio, password, type Person, signIn, signUp, visitor } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();
const address = () => `${randomUUID()}@example.test`;
let admin: Person;

beforeAll(async () => {
  admin = await appointOperator(server);
});

describe('admission', () => {
  test('beyond the seat limit, a verified user is admitted from the waitlist and a stranger is invited', async () => {
    const { used } = await admin.operator.getSeats();
    await admin.operator.setSeatLimit({ limit: used });
    const user = await signUp(server);
    const [stranger, unwanted] = [address(), address()];
    for (const email of [user.email, stranger, unwanted]) {
      await visitor(server).admission.joinWaitlist({ email });
      server.advanceClock(1000);
    }
    expect(await refusedWith(user.assets.search())).toBe('403 not-admitted');

    const { results } = await admin.operator.listWaitlist();
    expect(results.map(({ email, verified }) => [email, verified])).toEqual([
      [user.email, true],
      [stranger, false],
      [unwanted, false],
    ]);
    expect(await admin.operator.admitFromWaitlist(results[0].id)).toEqual({ outcome: 'admitted' });
    expect(await admin.operator.admitFromWaitlist(results[1].id)).toEqual({ outcome: 'invited' });
    await admin.operator.removeFromWaitlist(results[2].id);

    expect((await admin.operator.listWaitlist()).hits).toBe(0);
    expect((await user.assets.search()).hits).toBe(0);
    expect((await mailTo(server, user.email)).map((mail) => mail.subject)).toEqual(['Your seat on Licet is ready']);
    expect(await mailTo(server, unwanted)).toEqual([]);
    await visitor(server).auth.register({ email: stranger, password, invite: await mailedToken(server, stranger) });
    expect(await admin.operator.setSeatLimit({ limit: null })).toEqual({ limit: null, used: used + 2 });
  });

  test('a withdrawn invite stops working, and a member cannot be invited', async () => {
    const invite = await admin.operator.invite({ email: address() });
    const token = await mailedToken(server, invite.email);
    expect((await admin.operator.listInvites()).results).toEqual([invite]);
    await admin.operator.withdrawInvite(invite.id);
    expect(await refusedWith(visitor(server).admission.lookupInvite({ token }))).toBe('400 invalid-token');
    expect(await refusedWith(admin.operator.invite({ email: admin.email }))).toBe('409 already-exists');
  });

  test('an operator who loses the role loses their open invites, and the others keep theirs', async () => {
    const second = await signUp(server);
    await admin.operator.setPlatformRole(second.userId, { role: 'operator' });
    const kept = await admin.operator.invite({ email: address() });
    const token = await mailedToken(server, (await second.operator.invite({ email: address() })).email);
    await admin.operator.setPlatformRole(second.userId, { role: 'member' });
    expect(await refusedWith(visitor(server).admission.lookupInvite({ token }))).toBe('400 invalid-token');
    expect((await admin.operator.listInvites()).results).toEqual([kept]);
  });
});

describe('accounts', () => {
  test('search matches part of a name or address, and takes wildcards as text', async () => {
    const person = await signUp(server, 'Atelier 100% Café');
    const found = async (search: string) =>
      (await admin.operator.searchAccounts({ search })).results.map(({ account }) => account.id);
    for (const search of ['100% CAFE', '%', person.email.slice(4)])
      expect(await found(search)).toEqual([person.userId]);
  });

  test("disabling a licensor stops its sign-ins and new requests, but not its licensees' rights", async () => {
    const { owner, creator, asset, license, projectId } = await dealIn(server, 'Prototype');
    const another = await publish(server, owner);
    const build = await product(server, creator, projectId, 'Build');
    await admin.operator.updateFlags({ default_ip_owner: owner.accountId });
    const disabled = await admin.operator.disableAccount(owner.accountId, { reason: ' Stolen art ' });
    expect(disabled).toMatchObject({ disabledReason: 'Stolen art', allowedActions: ['enable'] });

    expect(await refusedWith(owner.assets.get(asset.id))).toBe('403 account-disabled');
    expect(await refusedWith(signIn(server, owner.email))).toBe('403 account-disabled');
    expect((await build.listEntitlements()).results).toMatchObject([{ assetId: asset.id, level: 'evaluation' }]);
    expect(await refusedWith(creator.licenses.addAsset(license.id, another.id))).toBe('409 wrong-state');
    expect((await creator.assets.get(another.id)).allowedActions).not.toContain('license');
    expect((await creator.assets.search({ owner: owner.accountId })).hits).toBe(0);
    expect((await creator.system.getConfiguration()).flags.default_ip_owner).toBeNull();

    await admin.operator.enableAccount(owner.accountId);
    await signIn(server, owner.email);
    expect((await creator.licenses.addAsset(license.id, another.id)).assetIds).toContain(another.id);

    await admin.operator.disableAccount(creator.accountId, { reason: 'Unpaid' });
    expect(await refusedWith(build.listEntitlements())).toMatch(/^401/);
  });

  test('nobody acts as a disabled organization, and its members keep their own accounts', async () => {
    const studio = await foundStudio(server);
    const headers = { authorization: `Bearer ${studio.token()}` };
    await admin.operator.disableAccount(studio.accountId, { reason: 'Fraud' });
    expect((await fetch(`${server.origin}/api/me`, { headers })).status).toBe(401);
    const member = await signIn(server, studio.email);
    expect(member.accountId).toBe(studio.userId);
    expect(await refusedWith(member.auth.switchAccount({ accountId: studio.accountId }))).toBe('403 account-disabled');
  });

  test('an operator cannot disable themselves, and one remains even when two step down at once', async () => {
    expect(await refusedWith(admin.operator.disableAccount(admin.userId, { reason: 'Oops' }))).toBe('409 wrong-state');
    expect(await refusedWith(admin.operator.setPlatformRole(admin.userId, { role: 'member' }))).toBe('409 wrong-state');
    const second = await signUp(server);
    await admin.operator.setPlatformRole(second.userId, { role: 'operator' });

    const both = [admin, second];
    const outcomes = await Promise.allSettled(
      both.map((one) => one.operator.setPlatformRole(one.userId, { role: 'member' })),
    );
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    admin = both[outcomes.findIndex(({ status }) => status === 'rejected')];
    expect((await admin.operator.searchAccounts({ only: 'operators' })).hits).toBe(1);
  });
});

describe('settings', () => {
  test('flags keep their defaults until changed, and a type that is off cannot be created', async () => {
    const owner = await signUp(server);
    const asset = await publish(server, owner);
    expect((await visitor(server).system.getConfiguration()).flags).toEqual({
      feature_projects: false,
      asset_types: ['Image', 'Audio', 'Video', 'Dataset'],
      asset_properties: false,
      view_properties: false,
      default_ip_owner: null,
      feature_atomization_notifications: false,
    });
    await Promise.all([
      admin.operator.updateFlags({ asset_types: ['Audio'] }),
      admin.operator.updateFlags({ view_properties: true }),
    ]);
    expect(await refusedField(publish(server, owner))).toBe('/type');
    expect((await owner.assets.set({ id: asset.id, title: 'Still editable' })).title).toBe('Still editable');
    expect(await refusedField(admin.operator.updateFlags({ default_ip_owner: 'nobody' }))).toBe('/default_ip_owner');
    expect(await admin.operator.updateFlags({ asset_types: ['Image'] })).toMatchObject({ view_properties: true });
  });

  test('assets and projects keep a removed use case and stay editable, but new ones cannot take it', async () => {
    const { owner, creator, asset, projectId } = await dealIn(server, 'Prototype');
    const { useCases } = await owner.system.getConfiguration();
    expect(await refusedField(admin.operator.setUseCases({ useCases: ['Apps', ' APPS'] }))).toBe('/useCases/1');
    await admin.operator.setUseCases({ useCases: ['Toys', 'Apps'] });
    expect((await owner.system.getConfiguration()).useCases).toEqual(['Toys', 'Apps']);

    const edited = await owner.assets.set({ id: asset.id, terms: { useCases: ['Games', 'Toys'] } });
    expect(edited.terms.useCases).toEqual(['Games', 'Toys']);
    expect((await creator.projects.update(projectId, { name: 'Renamed', useCase: 'Games' })).useCase).toBe('Games');
    expect(await refusedField(publish(server, owner))).toBe('/terms/useCases/0');
    await admin.operator.setUseCases({ useCases });
  });

  test('revising the default terms leaves what was accepted, and nobody accepts a text they did not read', async () => {
    const { creator, asset, license } = await dealIn(server, 'Prototype');
    const first = (await creator.terms.get('default')).revisions.current;
    await admin.operator.reviseDefaultTerms({ text: 'Look, but do not ship.', revision: 1 });
    expect(await refusedWith(admin.operator.reviseDefaultTerms({ text: 'Other', revision: 1 }))).toBe(
      '409 stale-revision',
    );
    expect(await refusedWith(creator.licenses.acceptTerms(license.id, 'default', { revision: 1 }))).toBe(
      '409 stale-revision',
    );

    const later = await requestLicense(creator, asset);
    const accepted = (license_id: string) =>
      server.services.db('terms_acceptances').where({ license_id }).pluck('revision');
    expect([await accepted(license.id), await accepted(later.id)]).toEqual([[1], [2]]);
    expect(await creator.terms.getRevision('default', 1)).toEqual(first);
  });

  test('each action is an event that names the operator', async () => {
    const { userId, accountId } = await signUp(server);
    await admin.operator.setPlatformRole(userId, { role: 'operator' });
    await admin.operator.disableAccount(accountId, { reason: 'Left' });
    await admin.operator.enableAccount(accountId);
    const events = server.services
      .db('events')
      .where({ subject_id: userId, user_id: admin.userId })
      .orderBy('sequence');
    expect(await events.pluck('type')).toEqual(['account.role_changed', 'account.disabled', 'account.enabled']);
  });
});
