import { type ClientOptions, createLicet } from '@licet/sdk';
import { systemClock } from '../../src/platform/clock';
import { password, signUp } from '../support/people';
import type { TestServer } from '../support/server';
import type { Cluster } from './cluster';
import type { Member } from './member';

export interface Exchange {
  server: string;
  request: string;
  /** Without a status, the connection broke. */
  status?: number;
  code?: string;
  retryAfter?: string | null;
  /** Whether the server was killed before it had answered. */
  wasKilled: boolean;
  isReplay?: boolean;
  ms: number;
}

/** A `fetch` that sends each request to the next server that is up, and notes how it went. */
export function balancer({ servers }: Cluster) {
  const exchanges: Exchange[] = [];
  let turn = 0;

  function next() {
    const ready = servers.filter(({ isReady }) => isReady);
    return ready[turn++ % ready.length] ?? servers[0];
  }

  async function send(server: Member, ...[address, init]: Parameters<typeof fetch>) {
    const { pathname, search } = new URL(String(address), server.origin);
    const { kills, isReady } = server;
    const startedAt = performance.now();
    const note = (outcome: Partial<Exchange>) =>
      exchanges.push({
        server: server.name,
        request: `${init?.method ?? 'GET'} ${pathname.slice(0, 60)}`,
        wasKilled: !isReady || server.kills > kills,
        ms: performance.now() - startedAt,
        ...outcome,
      });

    try {
      const answer = await fetch(server.origin + pathname + search, init);
      const { status, headers } = answer;
      const problem = status >= 400 && init?.method !== 'HEAD' ? await answer.clone().json() : undefined;
      const isReplay = headers.has('idempotent-replayed');
      note({ status, code: problem?.code, retryAfter: headers.get('retry-after'), isReplay });
      return answer;
    } catch (error) {
      note({ code: String((error as Error).cause ?? error) });
      throw error;
    }
  }

  const sendTo =
    (choose: () => Member): typeof fetch =>
    (address, init) =>
      send(choose(), address, init);
  return { fetch: sendTo(next), fetchFromEach: servers.map((server) => sendTo(() => server)), exchanges };
}

export type Balancer = ReturnType<typeof balancer>;

/** A new user. Each of their clients takes its own options, and signs in again when its token has expired. */
export async function enrol({ origin, db }: Cluster, displayName: string) {
  const server = { origin, services: { db, clock: systemClock } } as TestServer;
  const { email, accountId, token: first } = await signUp(server, displayName);
  let token = first();

  function client(options: Partial<ClientOptions>) {
    const refreshToken = async () =>
      (token = (await createLicet({ baseUrl: origin, ...options }).auth.login({ email, password })).accessToken);
    return createLicet({ baseUrl: origin, token: () => token, refreshToken, ...options });
  }
  return { email, accountId, client };
}

export type User = Awaited<ReturnType<typeof enrol>>;
