import type { Actor } from '../access/actor';
import type { OperationId } from '../platform/api';
import { MINUTE } from '../platform/clock';
import { isDuplicateKey, isRetryable } from '../platform/database/dialect';
import { fromJson, toJson } from '../platform/database/json';
import { newId, sha256 } from '../platform/ids';
import { Problem } from '../platform/problems';
import type { Services } from '../platform/services';
import { mac } from '../platform/signatures';
import type { Transactional } from '../platform/transaction';

/** After this long, an attempt that has changed nothing is taken to have died with its process. */
const ABANDONED_MS = MINUTE;

/** Reads that are POSTs only to carry a body. Repeating them is safe, and their answers should be fresh. */
const READS: readonly OperationId[] = [
  'lookupAssets',
  'lookupOffer',
  'matchAssets',
  'searchLicenses',
  'verifyCertificate',
];

/** An upload's own state makes these safe to repeat, and a replay would hide how far it has come. */
const UPLOAD_STEPS: readonly OperationId[] = ['appendToUpload', 'finishUpload'];

/** Each is one transaction whose result is its answer, so the answer needs no commit of its own. */
const ONE_CHANGE: readonly OperationId[] = ['setAsset'];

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
  const { db, clock, keyring } = services;
  const { actor, key, operation } = request;
  const isRepeatable = READS.includes(operation) || UPLOAD_STEPS.includes(operation);
  if (!key || actor.kind === 'anonymous' || isRepeatable) return { answer: await run(), replayed: false };

  const caller = actor.kind === 'trace' ? [actor.keyId] : [actor.apiKeyId ?? actor.userId, actor.accountId];
  const ours = { id: sha256(toJson([caller, key])), claim: newId() };
  // Keyed, because the input may hold a password, which a plain hash would open to fast guessing.
  const fingerprint = mac(keyring, 'idempotency', toJson([operation, request.input]));
  const earlier = await claim(services, ours, fingerprint);
  if (earlier) return earlier;

  // Sealed, because an answer may hold a secret that is shown only once.
  const sealed = (answer: unknown): { sealed_response: string } => ({
    sealed_response: keyring.seal(toJson({ answer })),
  });
  const isAnsweredInChange = ONE_CHANGE.includes(operation);
  try {
    const answer = await run(async (trx, result) => {
      // Marked in the change's own transaction, so neither a crash nor a takeover can make it happen twice.
      const applied = { applied_at: clock.now(), ...(isAnsweredInChange && sealed(result)) };
      if (!(await trx('idempotency_keys').where(ours).update(applied))) throw inProgress();
    });
    if (!isAnsweredInChange) await db('idempotency_keys').where(ours).update(sealed(answer));
    return { answer, replayed: false };
  } catch (error) {
    await db('idempotency_keys').where(ours).whereNull('applied_at').delete();
    throw error;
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
