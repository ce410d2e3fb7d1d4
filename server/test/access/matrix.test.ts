import { beforeAll, expect, test } from 'vitest';
import { listOperations, type Operation } from '../../src/http/operations';
import { useServer } from '../support/server';
import { accountExpectations } from './accounts';
import { lifecycleExpectations } from './asset-lifecycle';
import { assetExpectations } from './assets';
import { assembleCast, type Cast, type Role } from './cast';
import { catalogueExpectations } from './catalogue';
import { discoveryExpectations } from './discovery';
import { documentExpectations } from './documents';
import { type Call, everyone, type Expectation } from './expectations';
import { findingSourceExpectations } from './finding-sources';
import { enforcementExpectations } from './enforcement';
import { findingExpectations } from './findings';
import { grantExpectations } from './grants';
import { keyCallers } from './key-callers';
import { licenseExpectations } from './licenses';
import { locationExpectations } from './locations';
import { matchExpectations } from './match';
import { mediaExpectations } from './media';
import { negotiationExpectations } from './negotiation';
import { operatorExpectations } from './operator';
import { organizationExpectations } from './organizations';
import { providerExpectations, providerSettings } from './providers';
import { ownDataExpectations } from './own-data';
import { notificationExpectations } from './notifications';
import { reportExpectations } from './reports';
import { requestExpectations } from './requests';
import { revenueImportExpectations } from './revenue-imports';
import { royaltyExpectations } from './royalties';
import { signInExpectations } from './sign-in';
import { traceEventExpectations } from './trace-events';
import { uploadExpectations } from './uploads';
import { watchExpectations } from './watches';
import { webhookExpectations } from './webhooks';

const expectations = {
  ...accountExpectations,
  ...signInExpectations,
  ...organizationExpectations,
  ...providerExpectations,
  ...ownDataExpectations,
  ...assetExpectations,
  ...matchExpectations,
  ...mediaExpectations,
  ...documentExpectations,
  ...uploadExpectations,
  ...webhookExpectations,
  ...lifecycleExpectations,
  ...licenseExpectations,
  ...negotiationExpectations,
  ...locationExpectations,
  ...requestExpectations,
  ...revenueImportExpectations,
  ...traceEventExpectations,
  ...royaltyExpectations,
  ...reportExpectations,
  ...findingExpectations,
  ...watchExpectations,
  ...findingSourceExpectations,
  ...enforcementExpectations,
  ...grantExpectations,
  ...catalogueExpectations,
  ...discoveryExpectations,
  ...operatorExpectations,
  ...notificationExpectations,
};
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

async function send({ method, path }: Operation, call: Call, token: string | undefined) {
  const { body } = call;
  const isForm = body instanceof FormData || body instanceof URLSearchParams || body instanceof Blob;
  const address = `${path.replace(/\{(\w+)\}/g, (_, name) => call.path?.[name] ?? '')}?${new URLSearchParams(call.query)}`;
  const response = await fetch(`${server.origin}/api${address}`, {
    method: method.toUpperCase(),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && !isForm && { 'content-type': 'application/json' }),
      ...call.headers,
    },
    body: isForm ? body : JSON.stringify(body),
    redirect: 'manual',
  });
  const isEndless = response.headers.get('content-type')?.startsWith('text/event-stream');
  await (isEndless ? response.body?.cancel() : response.arrayBuffer());
  return response.status;
}

/** A refusal changes nothing, so its request serves the next role too, unless the row builds it for one caller. */
function callerOf(operation: Operation, { call: build }: Expectation) {
  const isForAnyone = (build?.length ?? 0) < 2;
  let refused: Call | undefined;
  return async (role: Role, tokenFor: (call: Call) => string | undefined) => {
    const call = refused ?? (await build?.(cast, cast.people.get(role))) ?? {};
    const status = await send(operation, call, tokenFor(call));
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
