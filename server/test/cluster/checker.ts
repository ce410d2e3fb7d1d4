// Each check answers what it found wrong, so a sound cluster gives empty lists.
import { GetObjectCommand } from '@aws-sdk/client-s3';
import { concat, Interface, keccak256, toUtf8Bytes } from 'ethers';
import { previewKey } from '../../src/features/files/derivatives';
import { contentKey } from '../../src/features/files/receive-file';
import type { Exchange } from './balancer';
import type { Cluster } from './cluster';
import { type Journal, sha256 } from './load';

export const REGISTRY = new Interface([
  'function anchor(bytes32)',
  'event Anchored(bytes32 indexed root, uint256 time)',
]);

export async function checkWrites({ db }: Cluster, journal: Journal) {
  const faults: string[] = [];
  for (const { table, where, id } of journal.rows) {
    const rows = await db(table).where(where);
    const write = `${table} ${JSON.stringify(where)}`;
    if (rows.length !== 1) faults.push(`${write} is there ${rows.length} times`);
    else if (id && rows[0].id !== id) faults.push(`${write} is not the one that was acknowledged`);
  }
  return faults;
}

export async function checkFiles({ db, store }: Cluster, journal: Journal) {
  const read = (Key: string) =>
    store.client.send(new GetObjectCommand({ Bucket: store.env.S3_BUCKET, Key })).then(
      ({ Body }) => Body?.transformToByteArray(),
      () => undefined,
    );
  const faults: string[] = [];
  const sent = new Map(journal.files.map(({ id, sha256 }) => [id, sha256]));
  for (const file of await db('files')) {
    const bytes = await read(contentKey(file.id));
    if (!bytes) faults.push(`${file.filename} is not in the store`);
    else if (sha256(bytes) !== file.sha256 || file.sha256 !== (sent.get(file.id) ?? file.sha256)) {
      faults.push(`${file.filename} has another hash`);
    }
  }
  for (const { id, title, status, preview_media_id } of await db('assets').whereIn('id', journal.assets)) {
    if (status !== 'Published') faults.push(`${title} (${id}) is ${status}`);
    else if (!(await read(previewKey(preview_media_id ?? '', 'md')))) faults.push(`${title} has no preview`);
  }
  return faults;
}

/** For the jobs and events from before `until`. A job that is meant for later, and has not been tried, is in order. */
export async function checkJobs({ db }: Cluster, until: number) {
  const jobs = await db('jobs').whereNot({ status: 'done' }).where('created_at', '<=', until);
  const open = jobs.filter(({ status, attempts, outcome, run_at }) =>
    status === 'failed' ? !outcome : attempts > 0 || outcome !== null || run_at <= Date.now(),
  );
  const events = await db('events').where('created_at', '<=', until).pluck('position');
  const last = events.reduce((most, position) => Math.max(most, position ?? Infinity), 0);
  const behind = (await db('cursors')).filter(({ position }) => position < last);
  return [
    ...open.map(({ kind, status, attempts, outcome }) => `${kind} is ${status} after ${attempts} attempts: ${outcome}`),
    ...behind.map(({ name }) => `${name} has not read every event`),
  ];
}

/** The roots come from the chain's own log, and each record's is worked out here from its text and its proof. */
export async function checkAnchors({ db, chain }: Cluster, journal: Journal) {
  const logs = await chain.provider.getLogs({ fromBlock: 0, topics: [REGISTRY.getEvent('Anchored')!.topicHash] });
  const onChain = logs.map(({ topics }) => topics[1]);
  const records = (await db('ledger_records')).map(({ subject_id, kind, salt, canonical, proof }) => {
    const hash = keccak256(concat([salt, toUtf8Bytes(canonical)]));
    const siblings: string[] = JSON.parse(proof ?? '[]');
    const root = siblings.reduce((node, sibling) => keccak256(concat([node, sibling].sort())), hash);
    return { name: `${kind} of ${subject_id}`, root };
  });

  const due = [
    ...journal.assets.map((id) => `asset.published of ${id}`),
    ...journal.licenses.flatMap((id) => [`license.granted of ${id}`, `license.activated of ${id}`]),
  ];
  const faults = due.flatMap((name) => {
    const own = records.filter((record) => record.name === name);
    const anchors = own.flatMap(({ root }) => onChain.filter((anchored) => anchored === root));
    return own.length === 1 && anchors.length === 1
      ? []
      : `${name} has ${own.length} records, ${anchors.length} anchors`;
  });
  // A record that was anchored again in another batch leaves its first root behind.
  const strays = onChain.filter((anchored) => !records.some(({ root }) => root === anchored));
  if (new Set(logs.map(({ address }) => address)).size > 1) faults.push('There is more than one registry');
  return [...faults, ...strays.map((root) => `The root ${root} belongs to no record`)];
}

export function checkAnswers(exchanges: Exchange[]) {
  const isInOrder = ({ request, status, code, retryAfter, wasKilled }: Exchange) => {
    if (status === undefined) return wasKilled;
    // The SDK asks again after each of these.
    if (status === 503 || code === 'request-in-progress') return Number(retryAfter) > 0;
    return status < 300 || (status === 404 && request.includes('/uploads/absent/'));
  };
  return exchanges.filter((exchange) => !isInOrder(exchange)).map((exchange) => JSON.stringify(exchange));
}

/** An outage may be logged as an error. Nothing else may. */
export function checkProcesses({ members }: Cluster) {
  const isFault = (line: string) => /^\{"level":[56]0/.test(line) && !line.includes('"outage":');
  return members.flatMap((member) => [...member.crashes, ...member.log().filter(isFault)]);
}
