import { randomUUID } from 'node:crypto';
import { password, signIn, signUp } from '../support/people';
import { creators, everyone, type Expectation, owners, signedIn } from './expectations';

export const accountExpectations: Record<string, Expectation> = {
  getHealth: { allowed: everyone },
  getLiveness: { allowed: everyone },
  getContract: { allowed: everyone },
  getConfiguration: { allowed: everyone },
  register: { allowed: everyone, call: () => ({ body: { email: `${randomUUID()}@example.test`, password } }) },
  login: { allowed: everyone, call: ({ owner }) => ({ body: { email: owner.email, password } }) },
  // No token stands in for the cookie.
  refreshSession: { allowed: [], otherwise: 401 },
  logout: {
    allowed: signedIn,
    call: async ({ server, people }, caller) =>
      caller && caller !== people.get('disabled') ? { token: (await signIn(server, caller.email)).token() } : {},
  },
  getCurrentUser: { allowed: signedIn },
  createOrganization: {
    allowed: ['stranger', 'operator'],
    conflicting: [...owners.all, ...creators.all],
    call: async ({ server, people }, caller) => ({
      body: { displayName: 'New Studio' },
      // Founding one would change what the outsiders are in the other rows.
      token: [people.get('stranger'), people.get('operator')].includes(caller)
        ? (await signUp(server)).token()
        : undefined,
    }),
  },
};
