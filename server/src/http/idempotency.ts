import type { Knex } from 'knex';
import type { Actor } from '../access/actor';
import type { OperationId } from '../platform/api';
import { SECOND } from '../platform/clock';
import { isDuplicateKey, isRetryable } from '../platform/database/dialect';
import { fromJson, toJson } from '../platform/database/json';
import { newId, sha256 } from '../platform/ids';
import { Problem } from '../platform/problems';
import type { Services } from '../platform/services';
import { mac } from '../platform/signatures';
import type { Transactional } from '../platform/transaction';

/** A running attempt renews its claim. One that has stopped doing so is taken to have died with its process. */
const RENEWAL_MS = 2 * SECOND;
const ABANDONED_MS = 3 * RENEWAL_MS;

/** Reads that are POSTs only to carry a body. Repeating them is safe, and their answers should be fresh. */
const READS: readonly OperationId[] = [
  'lookupAssets',
  'lookupOffer',
  'matchAssets',
  'previewAmendment',
  'previewFindingImport',
  'previewRevenueImport',
  'previewTraceEventVoid',
  'searchLicenses',
  'validateUsername',
  'verifyCertificate',
];

/** An upload's own state makes these safe to repeat, and a replay would hide how far it has come. */
const UPLOAD_STEPS: readonly OperationId[] = ['appendToUpload', 'finishUpload'];

/** These commit many times, and so answer after their last transaction. Any other's answer commits with its change. */
const ANSWERED_AFTERWARDS: readonly OperationId[] = ['scanForFindings'];

export interface KeyedRequest {
  operation: OperationId;
  actor: Actor;
  key: string | undefined;
  /** All that the caller sent, to tell a repeat from another request under the same key. */
  input: unknown;
}

export interface Outcome {
  answer: unknown;
  replayed: boolean;
}

type Run = (beforeCommit?: Transactional['beforeCommit']) => Promise<unknown>;

const inProgress = (): Problem =>
  new Problem('request-in-progress', 'A request with this Idempotency-Key is still running.', {
    headers: { 'Retry-After': '1' },
  });

/** Runs a request at most once for its key. A failure frees the key, since it changed nothing. */
export async function runOnce(services: Services, request: KeyedRequest, run: Run): Promise<Outcome> {
  const { db, clock, keyring, log } = services;
  const { actor, key, operation } = request;
  const isRepeatable = READS.includes(operation) || UPLOAD_STEPS.includes(operation);
  if (!key || actor.kind === 'anonymous' || isRepeatable) return { answer: await run(), replayed: false };

  const caller = actor.kind === 'trace' ? [actor.keyId] : [actor.apiKeyId ?? actor.userId, actor.accountId];
  const ours = { id: sha256(toJson([caller, key])), claim: newId() };
  // Keyed, because the input may hold a password, which a plain hash would open to fast guessing.
  const fingerprint = mac(keyring, 'idempotency', toJson([operation, request.input]));
  const earlier = await claim(services, ours, fingerprint);
  if (earlier) return earlier;

  const row = (on = db): Knex.QueryBuilder => on('idempotency_keys').where(ours);
  // The outcome stands without these writes, and a claim that is left behind runs out.
  const attempt = (write: Promise<unknown>): Promise<unknown> =>
    write.catch((err: unknown) => log.warn({ err }, 'Could not update an idempotency key'));
  const renewal = setInterval(() => void attempt(row().update({ claimed_at: clock.now() })), RENEWAL_MS);
  let committed: string | undefined;
  try {
    const answer = await run(async (trx, result) => {
      committed = ANSWERED_AFTERWARDS.includes(operation) ? undefined : toJson({ answer: result });
      // Sealed, because an answer may hold a secret that is shown only once.
      const applied = { applied_at: clock.now(), sealed_response: committed ? keyring.seal(committed) : null };
      // Marked in the change's own transaction, so neither a crash nor a takeover can make it happen twice.
      if (!(await row(trx).update(applied))) throw inProgress();
    });
    const given = toJson({ answer });
    if (given !== committed) {
      if (committed) log.error({ operation }, 'This operation belongs in ANSWERED_AFTERWARDS');
      await attempt(row().update({ sealed_response: keyring.seal(given) }));
    }
    return { answer, replayed: false };
  } catch (error) {
    await attempt(row().whereNull('applied_at').delete());
    throw error;
  } finally {
    clearInterval(renewal);
  }
}

/** Resolves to the earlier outcome, or to undefined once the key is ours. */
async function claim(
  { db, clock, keyring }: Services,
  ours: { id: string; claim: string },
  fingerprint: string,
): Promise<Outcome | undefined> {
  const now = clock.now();
  try {
    await db('idempotency_keys').insert({ ...ours, fingerprint, claimed_at: now });
    return undefined;
  } catch (error) {
    // Repeats that race for a key which was just freed can deadlock.
    if (isRetryable(error)) throw inProgress();
    if (!isDuplicateKey(error)) throw error;
  }

  const row = await db('idempotency_keys').where({ id: ours.id }).first();
  if (row && row.fingerprint !== fingerprint) {
    throw new Problem('idempotency-key-reused', 'This Idempotency-Key was already used for a different request.');
  }
  if (row?.sealed_response) {
    return { answer: fromJson<{ answer: unknown }>(keyring.unseal(row.sealed_response)).answer, replayed: true };
  }
  if (!row || row.claimed_at > now - ABANDONED_MS) throw inProgress();
  if (row.applied_at !== null) {
    throw new Problem('already-exists', 'This request was carried out, but its answer was lost. Read the resource.');
  }
  const taken = await db('idempotency_keys')
    .where({ id: row.id, claim: row.claim })
    .whereNull('applied_at')
    .update({ claim: ours.claim, claimed_at: now });
  if (!taken) throw inProgress();
  return undefined;
}
