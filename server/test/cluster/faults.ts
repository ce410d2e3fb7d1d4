import { setTimeout as sleep } from 'node:timers/promises';
import type { Licet } from '@licet/sdk';
import { expect, vi } from 'vitest';
import { Random, times } from '../../src/demo/artwork/random';
import { picture } from '../support/files';
import { password } from '../support/people';
import { type Balancer, enrol, type User } from './balancer';
import type { Cluster } from './cluster';

const RECOVERY = { timeout: 120_000, interval: 250 };

interface Outage {
  begin(): unknown;
  end(): unknown;
  /** A call that needs the part. It must succeed again afterwards, on every server. */
  probe(caller: Licet): Promise<unknown>;
  /** Its code meanwhile, which also proves that the outage was real. Without one, it must go on succeeding. */
  refusal?: string;
  /** What the part held up, if callers do not notice. It rejects until that has been done. */
  backlog?(): Promise<unknown>;
  isInShortRun: boolean;
}

export interface Recovery {
  outage: string;
  /** From when the part served again until callers were served and the backlog was done. */
  ms: number;
}

async function outagesOf(cluster: Cluster, user: User, prober: Licet): Promise<Record<string, Outage>> {
  const { mysql, redis, store, clamd, chain, disk, db } = cluster;
  const upload = async (caller = prober) => caller.files.upload(await picture());
  const { path } = await upload();

  const database = { probe: (caller: Licet) => caller.account.get(), refusal: 'unavailable' };
  const files = { probe: upload, refusal: 'unavailable' };
  // Signing in is rate-limited.
  const queue = { probe: (caller: Licet) => caller.auth.login({ email: user.email, password }), backlog: publishes };
  let waiting: string | undefined;
  async function publishes() {
    const input = { title: 'Probe', terms: { useCases: ['Games'] } };
    waiting ??= (await prober.assets.set({ type: 'Image', newMedia: [{ path: (await upload()).path }], ...input })).id;
    expect(await db('ledger_records').where({ subject_id: waiting }).whereNotNull('transaction_id')).toHaveLength(1);
    waiting = undefined;
  }

  return {
    'MySQL killed': { ...database, begin: () => mysql.halt('SIGKILL'), end: mysql.resume, isInShortRun: true },
    'MySQL shut down': { ...database, begin: () => mysql.halt('SIGTERM'), end: mysql.resume, isInShortRun: false },
    'MySQL frozen': {
      ...database,
      begin: () => mysql.signal('SIGSTOP'),
      end: () => mysql.signal('SIGCONT'),
      isInShortRun: false,
    },
    'Redis killed': { ...queue, begin: redis.stop, end: redis.start, isInShortRun: true },
    'Redis frozen': { ...queue, begin: () => redis.freeze(true), end: () => redis.freeze(false), isInShortRun: false },
    'Redis emptied': { ...queue, begin: () => redis.command('FLUSHALL'), end: () => undefined, isInShortRun: true },
    'S3 killed': { ...files, begin: store.stop, end: store.start, isInShortRun: true },
    'S3 frozen': { ...files, begin: () => store.freeze(true), end: () => store.freeze(false), isInShortRun: false },
    'clamd killed': {
      begin: clamd.stop,
      end: clamd.start,
      probe: (caller) => caller.files.getEmbeddedMetadata({ path }),
      refusal: 'unavailable',
      isInShortRun: true,
    },
    'Chain stopped': {
      begin: chain.stop,
      end: chain.start,
      probe: (caller) => caller.ledger.get(),
      backlog: publishes,
      isInShortRun: true,
    },
    'Disk full': {
      begin: disk.fill,
      end: disk.free,
      probe: (caller) => caller.assets.match({ path }),
      refusal: 'storage-full',
      isInShortRun: true,
    },
  };
}

/**
 * Kills processes and takes parts away, in an order that the seed decides, and resolves once all is back. A short run
 * kills first, so that the claims on the dead processes' jobs run out during its outages.
 */
export async function inflictFaults(cluster: Cluster, traffic: Balancer, plan: { seed: number; kills: number }) {
  const random = new Random(plan.seed);
  const isShort = plan.kills < 10;
  const user = await enrol(cluster, 'Prober');
  const callers = traffic.fetchFromEach.map((fetch) => user.client({ fetch, maxRetries: 0 }));
  const onEveryServer = <Result>(call: (caller: Licet) => Promise<Result>) =>
    Promise.all(callers.map((caller) => call(caller)));
  const recoveries: Recovery[] = [];
  const restarts = new Map<string, Promise<void>>();

  async function kill() {
    // One may still be starting, so that two are often down at once.
    if (restarts.size > 1) await Promise.race(restarts.values());
    const member = random.pick(cluster.members.filter(({ name }) => !restarts.has(name)));
    await member.kill();
    const restart = member.start().then(() => void restarts.delete(member.name));
    restarts.set(member.name, restart);
    await Promise.race([sleep(random.between(500, 3000)), restart.then(() => sleep(500))]);
  }

  async function suffer(name: string, { begin, end, probe, refusal, backlog }: Outage) {
    // A process does not start without its database.
    await Promise.all(restarts.values());
    await vi.waitFor(() => onEveryServer(probe), RECOVERY);
    await begin();
    const lasted = sleep(isShort ? 1500 : random.between(3000, 12_000));
    const outcomes = await onEveryServer((caller) =>
      probe(caller)
        .then(() => undefined)
        .catch((error) => error.code ?? error),
    );
    await lasted;
    await end();
    expect(outcomes, name).toEqual(cluster.servers.map(() => refusal));

    const backAt = performance.now();
    await vi.waitFor(() => onEveryServer(probe), RECOVERY);
    if (backlog && !isShort) await vi.waitFor(backlog, RECOVERY);
    recoveries.push({ outage: name, ms: performance.now() - backAt });
  }

  const kills = times(plan.kills).map(() => kill);
  const outages = Object.entries(await outagesOf(cluster, user, callers[0]))
    .filter(([, outage]) => outage.isInShortRun || !isShort)
    .map(
      ([name, outage]) =>
        () =>
          suffer(name, outage),
    );
  const shuffled = <Item>(items: Item[]) =>
    items
      .map((item) => ({ item, place: random.between(0, 1) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);

  for (const fault of isShort ? [...kills, ...shuffled(outages)] : shuffled([...kills, ...outages])) await fault();
  await Promise.all(restarts.values());
  return recoveries;
}
