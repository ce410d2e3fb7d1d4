import type { S3Client } from '@aws-sdk/client-s3';

/** Nobody waits on these, and giving one up would lose the parts before it. */
const WORTH_REPEATING = ['UploadPartCommand', 'CompleteMultipartUploadCommand'];

/**
 * A store that has stopped answering would keep every caller waiting, twice over. Once a request has met silence, it is
 * not sent again, and for `quietMs` only one at a time finds out whether the store is back. The others fail at once.
 */
export function failFastAfterSilence(client: S3Client, quietMs: number): S3Client {
  let silentUntil = 0;
  let isTrying = false;

  client.middlewareStack.add(
    (next, { commandName = '' }) =>
      async (request) => {
        const isWorthRepeating = WORTH_REPEATING.includes(commandName);
        const isTrial = !isWorthRepeating && performance.now() < silentUntil;
        if (isTrial && isTrying) throw new Error('It was silent a moment ago.');
        isTrying ||= isTrial;
        try {
          const answer = await next(request);
          silentUntil = 0;
          return answer;
        } catch (cause) {
          // A connection that was reset has this name too, but also a code.
          if (!(cause instanceof Error) || cause.name !== 'TimeoutError' || 'code' in cause) throw cause;
          silentUntil = performance.now() + quietMs;
          throw isWorthRepeating ? cause : new Error('It kept silent.');
        } finally {
          if (isTrial) isTrying = false;
        }
      },
    // Inside the SDK's retries and its reading of the answer, so that a refusal counts as a sign of life.
    { step: 'deserialize', priority: 'low' },
  );
  return client;
}
