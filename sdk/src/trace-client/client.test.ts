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
  await Promise.all([trace.entitlements(), trace.entitlements()]);
  expect(state.tokensIssued).toBe(1);

  state.validToken = 'expired';
  const verdicts = await Promise.all([trace.entitlements(), trace.entitlements()]);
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
  await expect(productWithKey('wrong').trace.entitlements()).rejects.toMatchObject({ code: 'invalid-credentials' });
});

it('renews its token shortly before it expires', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { trace, state } = productWithKey();
  await trace.entitlements();
  vi.setSystemTime(Date.now() + 14 * 60_000);
  await trace.entitlements();
  expect(state.tokensIssued).toBe(2);
});

it('names a missing secret at once', () => {
  expect(() => productWithKey('')).toThrow('clientSecret is missing');
});
