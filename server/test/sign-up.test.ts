import { randomUUID } from 'node:crypto';
import { afterEach, describe, expect, test } from 'vitest';
import { loadActor } from '../src/features/accounts/load-actor';
import { countSeats } from '../src/features/admission/admit';
import { sendInvite } from '../src/features/admission/invites';
import { DAY, HOUR } from '../src/platform/clock';
import { transact } from '../src/platform/transaction';
import { mailedToken, mailTo } from './support/mail';
import { foundStudio, password, type Person, signIn, signUp, signUpUnverified, visitor } from './support/people';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();
const newAddress = () => `${randomUUID()}@example.test`;
const statusOf = async ({ token }: Person) =>
  (await fetch(`${server.origin}/api/me`, { headers: { authorization: `Bearer ${token()}` } })).status;
const verify = async (email: string) => visitor(server).auth.verifyEmail({ token: await mailedToken(server, email) });

async function leaveSeats(free: number | null) {
  const { db } = server.services;
  await db('options')
    .where({ name: 'seatLimit' })
    .update({ value: JSON.stringify(free === null ? null : (await countSeats(db)) + free) });
}

async function invite(from: Person, email: string, role?: 'viewer') {
  const context = {
    ...server.services,
    origin: server.origin,
    actor: await loadActor(server.services.db, from.userId),
  };
  await transact(context, (change) => sendInvite(change, email, role && { organizationId: from.accountId, role }));
  return mailedToken(server, email);
}

afterEach(() => leaveSeats(null));

describe('verification', () => {
  test('a new user can do nothing until the mailed link is followed, and the link works once', async () => {
    const person = await signUpUnverified(server);
    expect(await person.account.get()).toMatchObject({ emailVerified: false, claims: {}, permissions: [] });
    expect(await refusedWith(person.assets.search())).toBe('403 not-admitted');

    const token = await mailedToken(server, person.email);
    expect(server.printed.join('\n')).toContain(`${server.origin}/verify?token=${token}`);
    const { db } = server.services;
    expect(JSON.stringify([await db('mail_tokens'), await db('jobs'), await db('events'), server.logs])).not.toContain(
      token,
    );

    const outcomes = await Promise.allSettled([1, 2].map(() => visitor(server).auth.verifyEmail({ token })));
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await person.account.get()).toMatchObject({ emailVerified: true, claims: { role: 'member' } });
  });

  test('a link expires, and a new one replaces the old', async () => {
    const { email, auth } = await signUpUnverified(server);
    const first = await mailedToken(server, email);
    await auth.resendVerification({ email });
    const second = await mailedToken(server, email);
    expect(await refusedWith(auth.verifyEmail({ token: first }))).toBe('400 invalid-token');
    expect(await refusedWith(auth.resetPassword({ token: second, password }))).toBe('400 invalid-token');
    server.advanceClock(DAY);
    expect(await refusedWith(auth.verifyEmail({ token: second }))).toBe('400 invalid-token');
  });

  test("someone who signed up with another's address first gains nothing", async () => {
    const squatter = await signUpUnverified(server);
    const { email } = squatter;
    const { auth } = visitor(server);
    await server.settle();
    await auth.register({ email, password: 'the real owner' });
    await auth.resetPassword({ token: await mailedToken(server, email), password: 'the real owner' });

    expect(await statusOf(squatter)).toBe(401);
    expect(await refusedWith(auth.login({ email, password }))).toBe('401 invalid-credentials');
    expect((await auth.login({ email, password: 'the real owner' })).user.claims.role).toBe('member');
  });
});

describe('passwords and addresses', () => {
  test('a reset answers alike for any address, lasts an hour, and ends every login', async () => {
    const person = await signUp(server);
    const { auth } = visitor(server);
    const { email } = person;
    expect(await auth.requestPasswordReset({ email })).toEqual(
      await auth.requestPasswordReset({ email: newAddress() }),
    );
    const stale = await mailedToken(server, email);
    server.advanceClock(HOUR);
    expect(await refusedWith(auth.resetPassword({ token: stale, password }))).toBe('400 invalid-token');

    const device = await signIn(server, email);
    await auth.requestPasswordReset({ email: ` ${email.toUpperCase()}` });
    const reset = { token: await mailedToken(server, email), password: 'a brand new one' };
    await auth.resetPassword(reset);
    expect(await statusOf(device)).toBe(401);
    expect(await refusedWith(auth.resetPassword(reset))).toBe('400 invalid-token');
    expect((await signIn(server, email, reset.password)).userId).toBe(person.userId);
    expect((await mailTo(server, email)).at(-1)).toMatchObject({
      subject: 'Your password was changed',
      text: expect.stringContaining('API keys'),
    });
  });

  test('changing the password needs the current one, and ends the other logins and pending links', async () => {
    const person = await signUp(server);
    const other = await signIn(server, person.email);
    const newEmail = newAddress();
    await other.account.changeEmail({ currentPassword: password, email: newEmail });
    await server.settle();
    expect(await refusedField(person.account.changePassword({ newPassword: 'a brand new one' }))).toBe(
      '/currentPassword',
    );

    await person.account.changePassword({ currentPassword: password, newPassword: 'a brand new one' });
    expect([await statusOf(person), await statusOf(other)]).toEqual([200, 401]);
    expect(await refusedWith(verify(newEmail))).toBe('400 invalid-token');
  });

  test('an address changes when the new one is confirmed, and the old one is told', async () => {
    const [person, neighbour] = [await signUp(server), await signUp(server)];
    const email = newAddress();
    await person.auth.requestPasswordReset({ email: person.email });
    const oldLink = await mailedToken(server, person.email);
    await person.account.changeEmail({ currentPassword: password, email: neighbour.email });
    expect(await refusedWith(verify(neighbour.email))).toBe('409 already-exists');

    await person.account.changeEmail({ currentPassword: password, email });
    expect((await person.account.get()).email).toBe(person.email);
    await verify(email);
    expect((await signIn(server, email)).userId).toBe(person.userId);
    expect((await mailTo(server, person.email)).at(-1)?.text).toContain(email);
    expect(await refusedWith(person.auth.resetPassword({ token: oldLink, password }))).toBe('400 invalid-token');
  });

  test('each login is listed as a device, and can be ended from another', async () => {
    const person = await signUp(server);
    const headers = { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0' };
    const { accessToken } = await visitor(server).auth.login({ email: person.email, password }, { headers });
    const { results } = await person.account.listDevices();
    expect(results).toMatchObject([
      { name: 'Firefox on Linux', address: '127.0.0.1', current: false },
      { current: true },
    ]);

    await person.account.signOutDevice(results[0].id);
    expect([await statusOf({ ...person, token: () => accessToken }), await statusOf(person)]).toEqual([401, 200]);
  });
});

describe('admission', () => {
  test('of several who verify at once, one gets the last seat, and the others get in when seats come free', async () => {
    const people = [await signUpUnverified(server), await signUpUnverified(server), await signUpUnverified(server)];
    await server.settle();
    await leaveSeats(1);
    await Promise.all(people.map(({ email }) => verify(email)));
    const roles = await Promise.all(people.map(async ({ account }) => (await account.get()).claims.role));
    expect(roles.filter(Boolean)).toEqual(['member']);

    const waiting = people[roles.indexOf(undefined)];
    await waiting.admission.joinWaitlist({ email: waiting.email });
    expect(await waiting.account.get()).toMatchObject({ emailVerified: true, onWaitlist: true, permissions: [] });
    await leaveSeats(1);
    expect(await (await signIn(server, waiting.email)).account.get()).toMatchObject({
      onWaitlist: false,
      claims: { role: 'member' },
    });
  });

  test('an invite admits past the limit, for its own address, once', async () => {
    const admin = await foundStudio(server, 'Ink <b>&</b> Co');
    await leaveSeats(0);
    const email = newAddress();
    const token = await invite(admin, email, 'viewer');
    const { auth, admission } = visitor(server);
    expect((await mailTo(server, email))[0].html).toContain('Ink &#60;b&#62;');
    expect(await admission.lookupInvite({ token })).toMatchObject({
      email,
      role: 'viewer',
      organization: { id: admin.accountId },
    });
    expect(await refusedField(auth.register({ email: newAddress(), password, invite: token }))).toBe('/email');
    expect(await refusedWith(admin.admission.acceptInvite({ token }))).toBe('403 forbidden');

    await auth.register({ email, password, invite: token });
    const { user } = await auth.login({ email, password });
    expect(user).toMatchObject({ emailVerified: true, claims: { role: 'member', organization: admin.accountId } });
    expect(await refusedWith(admission.lookupInvite({ token }))).toBe('400 invalid-token');
  });

  test('an invited address is admitted even if its owner signs up without the link', async () => {
    const email = newAddress();
    await invite(await signUp(server), email);
    await leaveSeats(0);
    await visitor(server).auth.register({ email, password });
    await verify(email);
    expect((await visitor(server).auth.login({ email, password })).user.claims.role).toBe('member');
  });

  test('a member of one organization cannot accept a second, and keeps the invite', async () => {
    const [one, other] = [await foundStudio(server), await foundStudio(server)];
    const token = await invite(one, other.email, 'viewer');
    expect(await refusedWith(other.admission.acceptInvite({ token }))).toBe('409 already-exists');
    expect((await other.admission.lookupInvite({ token })).email).toBe(other.email);
  });
});

describe('usernames', () => {
  test('a name is refused with its reason', async () => {
    const [{ account }, other] = [await signUp(server), await signUp(server)];
    await account.updateUsername({ username: ' Mine ' });
    await other.account.updateUsername({ username: 'Taken.Name' });
    for (const [username, message] of [
      ['', 'username is required'],
      ['Mine', 'username must be different than it is currently'],
      ['taken.NAME', 'That username is already taken.'],
      ['Ad_min', 'That username is reserved.'],
      ['ab', 'username must be at least 3 characters long'],
      ['stud\u0456o', 'username may hold only letters, digits, dots, dashes and underscores'],
    ]) {
      expect(await refusal(account.validateUsername({ username }))).toMatchObject({ status: 400, message });
    }
    expect(await account.validateUsername({ username: 'mine' })).toEqual({ username: 'mine', available: true });
  });

  test('of simultaneous claims one wins', async () => {
    const people = [await signUp(server), await signUp(server), await signUp(server)];
    const claims = people.map(({ account }, index) =>
      account.updateUsername({ username: ['wanted', 'Wanted', 'WANTED'][index] }),
    );
    expect(
      (
        await Promise.all(
          claims.map((claim) =>
            claim.then(
              () => 200,
              (error) => error.status,
            ),
          ),
        )
      ).sort(),
    ).toEqual([200, 409, 409]);
  });

  test('someone who gave no name is shown by their username', async () => {
    const person = await signUpUnverified(server);
    await verify(person.email);
    expect((await person.account.updateUsername({ username: 'quietfox' })).displayName).toBe('quietfox');
    await person.account.updateProfile({ displayName: 'Quiet Fox Studio' });
    expect((await person.account.updateUsername({ username: 'loudfox' })).displayName).toBe('Quiet Fox Studio');
  });
});
