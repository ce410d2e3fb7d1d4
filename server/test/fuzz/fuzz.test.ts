import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { listOperations } from '../../src/http/operations';
import { assembleCast, type Cast } from '../access/cast';
import { providerSettings } from '../access/providers';
import { expectations } from '../access/rows';
import { send } from '../access/send';
import { useServer } from '../support/server';
import { faultOf } from './contract';
import { KINDS, variations } from './requests';

const seed = Number(process.env.FUZZ_SEED ?? 1);
const numRuns = Number(process.env.FUZZ_RUNS ?? 2);

const server = useServer({ env: providerSettings });
// Other use cases would make most of the sound calls unsound.
const operations = listOperations().sort((a, b) => Number(a.id === 'setUseCases') - Number(b.id === 'setUseCases'));
let cast: Cast;
let ids: string[];

beforeAll(async () => {
  cast = await assembleCast(server);
  const { asset, hidden, active, owner, creator } = cast;
  ids = [asset.id, hidden.id, asset.owner.id, asset.media[0].id, active.id, active.projectId, owner.userId, creator.userId];
});

// What was accepted must not break a job later either.
afterAll(async () => {
  await server.settle();
  expect(server.takeErrors()).toEqual([]);
});

test.each(operations)('$id answers generated requests within the contract', async (operation) => {
  const { allowed, conflicting = [], call: build } = expectations[operation.id];
  const [role = 'anonymous'] = [...allowed, ...conflicting];
  const soundCall = async () => (await build?.(cast, cast.people.get(role))) ?? {};
  const faults: string[] = [];

  let sound = await soundCall();
  for (const kind of KINDS) {
    const arbitrary = variations(operation, kind, ids);
    const drawn = arbitrary ? fc.sample(arbitrary, { seed: seed * 1000 + operations.indexOf(operation), numRuns }) : [];
    for (const vary of drawn) {
      const call = vary(sound);
      const answer = await send(server.origin, operation, call, call.token ?? cast.tokens.get(role));
      const fault = faultOf(operation, answer);
      if (fault) faults.push(`${kind}: ${answer.status}, ${fault}. ${JSON.stringify(call).slice(0, 400)}`);
      if (answer.status < 400 && operation.method !== 'get') sound = await soundCall();
    }
  }
  expect(faults).toEqual([]);

  // Otherwise an earlier test has spoilt the cast, and these requests never reached the handler.
  const { status } = await send(server.origin, operation, sound, sound.token ?? cast.tokens.get(role));
  if (allowed.length > 0) expect(status).toBe(operation.successStatus);
});
