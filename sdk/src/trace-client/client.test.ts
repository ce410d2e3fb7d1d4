import { setImmediate } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createTraceClient, type TraceEvent } from '../trace';

/** Answers as the trace operations do, and honours only the newest token. */
function productWithKey(clientSecret = 'secret') {
  const state = { tokensIssued: 0, validToken: '', batchSizes: [] as number[] };
  const refuse = (code: string) => Response.json({ code, message: 'Refused.', requestId: 'r1' }, { status: 401 });
  const trace = createTraceClient({
    baseUrl: 'http://licet.test',
    clientId: 'client',
    clientSecret,
    fetch: async (url, init) => {
      const request = new Request(url, init);
      if (request.url.endsWith('/oauth/token')) {
        if ((await request.formData()).get('client_secret') !== 'secret') return refuse('invalid-credentials');
        state.validToken = `token-${++state.tokensIssued}`;
        return Response.json({ access_token: state.validToken, expires_in: 900 });
      }
      if (request.headers.get('authorization') !== `Bearer ${state.validToken}`) return refuse('unauthenticated');
      if (request.method === 'GET') return Response.json({ results: [{ level: 'production' }] });
      const { events } = await request.json();
      state.batchSizes.push(events.length);
      return Response.json({ accepted: events.length - 1, duplicates: 0, rejected: [{ id: events[0].id }] });
    },
  });
  return { trace, state };
}

it('shares one token among calls, and renews it once when it expires', async () => {
  const { trace, state } = productWithKey();
  await Promise.all([trace.listEntitlements(), trace.listEntitlements()]);
  expect(state.tokensIssued).toBe(1);

  state.validToken = 'expired';
  const verdicts = await Promise.all([trace.listEntitlements(), trace.listEntitlements()]);
  expect(verdicts.flat()).toEqual([{ level: 'production' }, { level: 'production' }]);
  expect(state.tokensIssued).toBe(2);
});

it('splits a long report into batches, and adds up the receipts', async () => {
  const { trace, state } = productWithKey();
  const occurredAt = '2027-03-01T09:30:00Z';
  const events = Array.from({ length: 2001 }, (_, n): TraceEvent => ({ id: `e${n}`, type: 'usage', occurredAt }));
  const receipt = await trace.report(events);
  expect(state.batchSizes).toEqual([1000, 1000, 1]);
  expect(receipt).toEqual({
    accepted: 1998,
    duplicates: 0,
    rejected: [{ id: 'e0' }, { id: 'e1000' }, { id: 'e2000' }],
  });
});

it('says that a secret is wrong', async () => {
  await expect(productWithKey('wrong').trace.listEntitlements()).rejects.toMatchObject({ code: 'invalid-credentials' });
});

it('renews its token shortly before it expires', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { trace, state } = productWithKey();
  await trace.listEntitlements();
  vi.setSystemTime(Date.now() + 14 * 60_000);
  await trace.listEntitlements();
  expect(state.tokensIssued).toBe(2);
});

it('names a missing secret at once', () => {
  expect(() => productWithKey('')).toThrow('clientSecret is missing');
});

it('takes a secret as it is read from a file', async () => {
  expect(await productWithKey('\uFEFFsecret\r\n').trace.listEntitlements()).toHaveLength(1);
});

it('lets each call stop waiting for a token, and ends the request when the last one has', async () => {
  const requests: AbortSignal[] = [];
  const trace = createTraceClient({
    baseUrl: 'http://licet.test',
    clientId: 'client',
    clientSecret: 'secret',
    onDrop: () => undefined,
    fetch: (_url, init) =>
      new Promise((_resolve, reject) => {
        requests.push(init!.signal!);
        init!.signal!.addEventListener('abort', reject);
      }),
  });
  const [call, shutdown] = [new AbortController(), new AbortController()];
  const checking = trace.listEntitlements(undefined, { signal: call.signal });
  trace.track({ type: 'usage' });
  const closing = trace.close({ signal: shutdown.signal });
  await setImmediate();

  call.abort(new Error('Too slow.'));
  await expect(checking).rejects.toThrow('Too slow.');
  expect(requests.map(({ aborted }) => aborted)).toEqual([false]);
  shutdown.abort();
  await closing;
  await setImmediate();
  expect(requests.map(({ aborted }) => aborted)).toEqual([true]);
});

it('takes neither one bare event for none, nor one bare id for every asset', async () => {
  const { trace } = productWithKey();
  for (const [call, bare] of [
    [trace.report, { id: 'e1' }],
    [trace.listEntitlements, 'fox'],
    [trace.listGrants, 'fox'],
  ] as const) {
    await expect(Reflect.apply(call, trace, [bare])).rejects.toThrow('Pass an array');
  }
});
