import { randomUUID } from 'node:crypto';
import { createUser } from '../../src/features/accounts/create-account';
import { transact } from '../../src/platform/transaction';
import { failedJob } from '../support/operator';
import { visitor } from '../support/people';
import type { Cast } from './cast';
import { everyone, type Expectation } from './expectations';

const operators = (call?: Expectation['call']): Expectation => ({ allowed: ['operator'], call });
const address = () => `${randomUUID()}@example.test`;

async function waiting({ server }: Cast) {
  const email = address();
  await visitor(server).admission.joinWaitlist({ email });
  const [id] = await server.services.db('waitlist').where({ email }).pluck('id');
  return { path: { id } };
}

async function someone({ server }: Cast, disabled_at: number | null = null) {
  const { db } = server.services;
  const { id } = await transact(server.services, (change) =>
    createUser(change, { email: address(), password_hash: null }),
  );
  await db('users').where({ id }).update({ email_verified_at: Date.now() });
  await db('accounts').where({ id }).update({ disabled_at });
  return { id };
}

const job = async ({ server }: Cast) => ({ path: { id: await failedJob(server, 'platform.prune', {}) } });

export const operatorExpectations: Record<string, Expectation> = {
  getSetup: operators(),
  getChainStatus: operators(),
  finishSetup: operators(),
  sendTestMail: operators(),
  listGrantKeys: operators(),
  rotateGrantKey: operators(),
  withdrawGrantKey: operators(async ({ server }) => ({
    path: { id: (await visitor(server).trace.getGrantKeySet()).keys[0].kid },
  })),
  getSeats: operators(),
  setSeatLimit: operators(() => ({ body: { limit: null } })),
  listWaitlist: operators(),
  admitFromWaitlist: operators(waiting),
  removeFromWaitlist: operators(waiting),
  listPlatformInvites: operators(),
  inviteToPlatform: operators(() => ({ body: { email: address() } })),
  withdrawPlatformInvite: operators(async ({ people }) => ({
    path: { id: (await people.get('operator')?.operator.invite({ email: address() }))?.id ?? '' },
  })),
  searchAccounts: operators(),
  disableAccount: operators(async (cast) => ({ path: await someone(cast), body: { reason: 'Spam' } })),
  enableAccount: operators(async (cast) => ({ path: await someone(cast, Date.now()) })),
  resetTwoStep: operators(async (cast) => {
    const path = await someone(cast);
    const authenticator = { user_id: path.id, sealed_secret: '', last_step: 0, confirmed_at: Date.now() };
    await cast.server.services.db('authenticators').insert(authenticator);
    return { path };
  }),
  setPlatformRole: operators(async (cast) => ({ path: await someone(cast), body: { role: 'operator' } })),
  updateFlags: operators(() => ({ body: {} })),
  setUseCases: operators(async ({ owner }) => ({
    body: { useCases: (await owner.system.getConfiguration()).useCases },
  })),
  reviseDefaultTerms: operators(() => ({ body: { text: 'For evaluation only.' } })),
  listFailedJobs: operators(),
  retryFailedJob: operators(job),
  dismissFailedJob: operators(job),
  getAnalytics: operators(),
  countVisit: { allowed: everyone, call: () => ({ body: { event: 'Session Start' } }) },
};
