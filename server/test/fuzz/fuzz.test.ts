import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { listOperations, type Operation } from '../../src/http/operations';
import { assembleCast, type Cast } from '../access/cast';
import type { Call } from '../access/expectations';
import { providerSettings } from '../access/providers';
import { expectations } from '../access/rows';
import { send } from '../access/send';
import { useServer } from '../support/server';
import { faultOf } from './contract';
import { KINDS, variations } from './requests';

const seed = Number(process.env.FUZZ_SEED ?? 1);
const numRuns = Number(process.env.FUZZ_RUNS ?? 2);

const server = useServer({ env: providerSettings });
// These change the whole platform, which would make most of the sound calls unsound.
const isLast = ({ id }: Operation) => ['setSeatLimit', 'setUseCases', 'updateFlags'].includes(id);
const operations = listOperations().sort((a, b) => Number(isLast(a)) - Number(isLast(b)));
let cast: Cast;
let ids: string[];

async function recast() {
  cast = await assembleCast(server);
  const { asset, hidden, active, owner, creator } = cast;
  ids = [
    asset.id,
    hidden.id,
    asset.owner.id,
    asset.media[0].id,
    active.id,
    active.projectId,
    owner.userId,
    creator.userId,
  ];
}

beforeAll(recast);

// What was accepted must not break a job later either.
afterAll(async () => {
  await server.settle();
  expect(server.takeErrors()).toEqual([]);
});

/** Draws by the operation's name, so that adding an operation changes no other's requests. */
const seedOf = ({ id }: Operation) => seed + crc32(id);

/** Resolves to the answer of a request that got through, or else to that of the sound call. */
async function sendGenerated(operation: Operation) {
  const { allowed, conflicting = [], call: build } = expectations[operation.id];
  const [role = 'anonymous'] = [...allowed, ...conflicting];
  const sendAsRole = (call: Call) => send(server.origin, operation, call, call.token ?? cast.tokens.get(role));
  const buildCall = async () => (await build?.(cast, cast.people.get(role))) ?? {};
  const soundCall = () => buildCall().catch(() => recast().then(buildCall));
  const faults: string[] = [];

  // What earlier requests set off must be over, or the answers would depend on the machine's speed.
  await server.settle();
  let sound = await soundCall();
  let accepted;
  for (const kind of KINDS) {
    const arbitrary = variations(operation, kind, ids);
    for (const vary of arbitrary ? fc.sample(arbitrary, { seed: seedOf(operation), numRuns }) : []) {
      const call = vary(sound);
      const answer = await sendAsRole(call);
      const fault = faultOf(operation, answer);
      if (fault) faults.push(`${kind}: ${answer.status}, ${fault}. ${JSON.stringify(call).slice(0, 400)}`);
      if (answer.status >= 400) continue;
      accepted = answer;
      if (operation.method !== 'get') sound = await soundCall();
    }
  }
  expect(faults).toEqual([]);
  return accepted ?? sendAsRole(sound);
}

test.each(operations)('$id answers generated requests within the contract', async (operation) => {
  let answer = await sendGenerated(operation);
  if (expectations[operation.id].allowed.length === 0) return;
  // An accepted request may have spoilt the cast, as by holding its asset exclusively.
  if (answer.status >= 400) answer = await recast().then(() => sendGenerated(operation));
  // Or all of them were refused for a reason that has nothing to do with them.
  expect(answer.status, `${operation.id}: ${answer.text.slice(0, 400)}`).toBeLessThan(400);
});
