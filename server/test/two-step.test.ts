import { expect, test } from 'vitest';
import { mailedToken, mailTo } from './support/mail';
import { appointOperator } from './support/operator';
import { password, signIn, signUp, signUpUnverified, visitor } from './support/people';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { answerOf, send } from './support/requests';
import { useServer } from './support/server';
import { turnOnTwoStep } from './support/two-step';

const server = useServer({ env: { LICET_RATE_LIMITS: 'on' } });

async function guardedUser() {
  const person = await signUp(server);
  const login = (code?: string, secret = password) =>
    visitor(server).auth.login({ email: person.email, password: secret, code });
  return { person, login, ...(await turnOnTwoStep(server, person)) };
}

const subjectsTo = async (email: string) => (await mailTo(server, email)).map(({ subject }) => subject).sort();

test('set-up takes the password and a verified address, and counts only once a code confirms it', async () => {
  const person = await signUp(server);
  expect(await refusedField(person.twoStep.setUp({ currentPassword: 'wrong' }))).toBe('/currentPassword');
  const { secret, uri } = await person.twoStep.setUp({ currentPassword: password });
  expect(new URL(uri).searchParams.get('secret')).toBe(secret);
  expect(await refusedField(person.twoStep.turnOn({ code: '12345' }))).toBe('/code');
  const elsewhere = await signIn(server, person.email);
  expect(await elsewhere.account.get()).toMatchObject({ twoStepEnabled: false });

  await turnOnTwoStep(server, person);
  expect(await person.account.get()).toMatchObject({ twoStepEnabled: true });
  expect(await answerOf(send(server, elsewhere, '/me'))).toMatchObject({ status: 401 });
  expect(await refusedWith(person.twoStep.setUp({ currentPassword: password }))).toBe('409 wrong-state');
  const unverified = await signUpUnverified(server);
  expect(await refusedWith(unverified.twoStep.setUp({ currentPassword: password }))).toBe('409 wrong-state');
});

test('a code is asked for only after the right password, and a wrong password does not spend it', async () => {
  const { login, nextCode } = await guardedUser();
  const code = nextCode();
  expect(await refusedWith(login(undefined, 'wrong'))).toBe('401 invalid-credentials');
  expect(await refusal(login(code, 'wrong'))).toMatchObject({ message: 'Incorrect email or password' });
  expect(await refusedWith(login())).toBe('401 code-required');
  expect(await login(`${code.slice(0, 3)} ${code.slice(3)}`)).toMatchObject({ user: { twoStepEnabled: true } });
});

test('a code works once, even in a race, and not when it is old', async () => {
  const { login, nextCode, recoveryCodes } = await guardedUser();
  const old = nextCode();
  server.advanceClock(60_000);
  expect(await refusedWith(login(old))).toBe('401 invalid-credentials');
  for (const code of [nextCode(), recoveryCodes[0].toUpperCase()]) {
    const outcomes = await Promise.allSettled([login(code), login(code)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  }
});

test('neither the secret nor a recovery code is stored readable, and nobody else can use them', async () => {
  const [{ secret, recoveryCodes }, other] = [await guardedUser(), await guardedUser()];
  const { db } = server.services;
  const stored = JSON.stringify([await db('authenticators'), await db('recovery_codes'), await db('jobs')]);
  expect(new Set(recoveryCodes).size).toBe(10);
  for (const text of [secret, recoveryCodes[0], recoveryCodes[0].replaceAll('-', '')])
    expect(stored).not.toContain(text);
  expect(await refusedWith(other.login(recoveryCodes[0]))).toBe('401 invalid-credentials');
});

test('after five wrong codes even the right one must wait', async () => {
  const { login, nextCode } = await guardedUser();
  for (let guess = 0; guess < 5; guess++) expect(await refusedWith(login('guess'))).toBe('401 invalid-credentials');
  expect(await refusedWith(login(nextCode()))).toBe('429 rate-limited');
});

test('a password reset leaves it on', async () => {
  const { person, login, nextCode } = await guardedUser();
  const { auth } = visitor(server);
  await auth.requestPasswordReset({ email: person.email });
  await auth.resetPassword({ token: await mailedToken(server, person.email), password: 'another password' });
  expect(await refusedWith(login(undefined, 'another password'))).toBe('401 code-required');
  expect(await login(nextCode(), 'another password')).toHaveProperty('accessToken');
});

test('new recovery codes and turning off take the password and a code, and each change is mailed', async () => {
  const { person, login, nextCode, recoveryCodes } = await guardedUser();
  const { twoStep } = person;
  for (const change of [twoStep.regenerateRecoveryCodes, twoStep.turnOff]) {
    expect(await refusedField(change({ currentPassword: 'wrong', code: nextCode() }))).toBe('/currentPassword');
    expect(await refusedField(change({ currentPassword: password, code: 'guess' }))).toBe('/code');
  }
  const fresh = (await twoStep.regenerateRecoveryCodes({ currentPassword: password, code: nextCode() })).recoveryCodes;
  expect(await refusedWith(login(recoveryCodes[0]))).toBe('401 invalid-credentials');
  await login(fresh[0]);
  expect(await twoStep.get()).toEqual({ enabled: true, recoveryCodesLeft: 9 });

  expect(await twoStep.turnOff({ currentPassword: password, code: fresh[1] })).toEqual({
    enabled: false,
    recoveryCodesLeft: 0,
  });
  expect(await login()).toMatchObject({ user: { twoStepEnabled: false } });
  expect(await subjectsTo(person.email)).toEqual([
    'Two-step sign-in is off',
    'Two-step sign-in is on',
    'Your recovery codes were replaced',
  ]);
});

test('an operator turns it off for someone else, who is logged out and told, but never for themselves', async () => {
  const [{ person, login }, admin] = [await guardedUser(), await appointOperator(server)];
  const { results } = await admin.operator.searchAccounts({ search: person.email });
  expect(results[0].allowedActions).toContain('resetTwoStep');

  expect((await admin.operator.resetTwoStep(person.userId)).allowedActions).not.toContain('resetTwoStep');
  expect(await answerOf(send(server, person, '/me'))).toMatchObject({ status: 401 });
  expect(await login()).toMatchObject({ user: { twoStepEnabled: false } });
  expect(await subjectsTo(person.email)).toContain('An operator turned off your two-step sign-in');
  expect(await refusedWith(admin.operator.resetTwoStep(person.userId))).toBe('409 wrong-state');

  await turnOnTwoStep(server, admin);
  expect(await refusedWith(admin.operator.resetTwoStep(admin.userId))).toBe('409 wrong-state');
});
