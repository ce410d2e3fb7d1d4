import { randomUUID } from 'node:crypto';
import { createLicet, type Licet } from '@licet/sdk';
import { expect, test, vi } from 'vitest';
import { mailedToken } from './support/mail';
import { password, signIn, signUp, visitor } from './support/people';
import { refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer({ env: { LICET_RATE_LIMITS: 'on' } });
const newPassword = 'what the owner chose';
const confirmed = { currentPassword: password };

const calls: Record<string, (client: Licet, email: string) => Promise<unknown>> = {
  'a login': (client, email) => client.auth.login({ email, password }),
  'a change of password': (client) => client.account.changePassword({ ...confirmed, newPassword: 'another password' }),
  'a change of address': (client) =>
    client.account.changeEmail({ ...confirmed, email: `${randomUUID()}@example.test` }),
  'closing the account': (client) => client.account.close(confirmed),
};

test.each(Object.entries(calls))('a reset stops %s that has just passed with the old password', async (_, call) => {
  const { email, token } = await signUp(server);
  await visitor(server).auth.requestPasswordReset({ email });
  const reset = { token: await mailedToken(server, email), password: newPassword };
  // An attempt is given back right after its password has matched.
  vi.spyOn(server.services.limiter, 'giveBack').mockImplementationOnce(async () => {
    await visitor(server).auth.resetPassword(reset);
  });

  const client = createLicet({ baseUrl: server.origin, token, maxRetries: 0 });
  expect(await refusedWith(call(client, email))).toMatch(/^401 /);
  expect((await signIn(server, email, newPassword)).email).toBe(email);
});
