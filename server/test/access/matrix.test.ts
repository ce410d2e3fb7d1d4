import { beforeAll, expect, test } from 'vitest';
import { listOperations, type Operation } from '../../src/http/operations';
import { useServer } from '../support/server';
import { assembleCast, type Cast, type Role } from './cast';
import { type Call, everyone, type Expectation } from './expectations';
import { keyCallers } from './key-callers';
import { providerSettings } from './providers';
import { expectations } from './rows';
import { send } from './send';

const operations = listOperations();

const server = useServer({ env: providerSettings });
let cast: Cast;

beforeAll(async () => {
  cast = await assembleCast(server);
});

function expectedStatus({ successStatus }: Operation, expectation: Expectation, role: Role) {
  if (expectation.allowed.includes(role)) return successStatus;
  if (expectation.unseen?.includes(role)) return 404;
  if (expectation.conflicting?.includes(role)) return 409;
  return expectation.otherwise ?? (role === 'anonymous' ? 401 : 403);
}

/** A refusal changes nothing, so its request serves the next role too, unless the row builds it for one caller. */
function callerOf(operation: Operation, { call: build }: Expectation) {
  const isForAnyone = (build?.length ?? 0) < 2;
  let refused: Call | undefined;
  return async (role: Role, tokenFor: (call: Call) => string | undefined) => {
    const call = refused ?? (await build?.(cast, cast.people.get(role))) ?? {};
    const { status } = await send(server.origin, operation, call, tokenFor(call));
    refused = isForAnyone && [401, 403, 404].includes(status) ? call : undefined;
    return status;
  };
}

test('every operation of the contract has an expectation, and no other', () => {
  expect(Object.keys(expectations).sort()).toEqual(operations.map(({ id }) => id).sort());
});

test.each(operations)('$id answers each role as expected', async (operation) => {
  const expectation = expectations[operation.id];
  const answerTo = callerOf(operation, expectation);
  const actual: Record<string, number> = {};
  for (const role of everyone) actual[role] = await answerTo(role, (call) => call.token ?? cast.tokens.get(role));
  const expected = Object.fromEntries(everyone.map((role) => [role, expectedStatus(operation, expectation, role)]));
  for (const { name, secret, like, status } of await keyCallers(cast, operation.id)) {
    actual[name] = await answerTo(like, () => secret);
    expected[name] = status ?? expected[like];
  }
  expect(actual).toEqual(expected);
});
