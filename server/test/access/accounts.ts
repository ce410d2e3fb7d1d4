import { randomUUID } from 'node:crypto';
import { password, signIn, signUp } from '../support/people';
import { creators, everyone, type Expectation, members, owners } from './expectations';

export const accountExpectations: Record<string, Expectation> = {
  getHealth: { allowed: everyone },
  getContract: { allowed: everyone },
  getConfiguration: { allowed: everyone },
  register: { allowed: everyone, call: () => ({ body: { email: `${randomUUID()}@example.test`, password } }) },
  login: { allowed: everyone, call: ({ owner }) => ({ body: { email: owner.email, password } }) },
  // No token stands in for the cookie.
  refreshSession: { allowed: [], otherwise: 401 },
  logout: {
    allowed: members,
    call: async ({ server, people }, caller) =>
      caller && caller !== people.get('disabled') ? { token: (await signIn(server, caller.email)).token() } : {},
  },
  getCurrentUser: { allowed: members },
  createOrganization: {
    allowed: ['stranger', 'operator'],
    conflicting: [...owners.all, ...creators.all],
    call: async ({ server }, caller) => ({
      body: { displayName: 'New Studio' },
      // Founding one would change what the outsiders are in the other rows.
      token: caller && caller.userId === caller.accountId ? (await signUp(server)).token() : undefined,
    }),
  },
};
