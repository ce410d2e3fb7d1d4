import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createLicet, LicetConnectionError, LicetError, type ClientOptions } from './index';

type Answer = (request: Request) => Response | Promise<Response>;

const ok: Answer = () => Response.json({ id: 'one' });
const dropped: Answer = () => Promise.reject(new TypeError('fetch failed'));
const silent: Answer = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
const problem =
  (status: number, code: string, headers = {}, more = {}): Answer =>
  () =>
    Response.json({ status, code, message: `It is ${code}.`, requestId: 'r1', ...more }, { status, headers });

/** A client whose requests get these answers in turn, the last one for ever. */
function clientAnswered(answers: Answer[], options: Partial<ClientOptions> = {}) {
  const requests: Request[] = [];
  const licet = createLicet({
    baseUrl: 'http://licet.test',
    fetch: async (url, init) => {
      const request = new Request(url, init);
      requests.push(request);
      return answers[Math.min(requests.length, answers.length) - 1](request);
    },
    ...options,
  });
  return { licet, requests, header: (name: string) => requests.map(({ headers }) => headers.get(name)) };
}

/** Runs the clock until the call ends, and gives its result or its error. */
async function settled(call: Promise<unknown>) {
  const outcome = call.catch((error) => error);
  await vi.runAllTimersAsync();
  return outcome;
}

const project = { name: 'Lantern Quest', useCase: 'Games' };

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

describe('a request', () => {
  it('leaves out a filter that is null, as it does an undefined one', async () => {
    const { licet, requests } = clientAnswered([ok]);
    await licet.findings.list({ search: null, sortField: undefined, isAuthorized: false });
    expect(requests[0].url).toBe('http://licet.test/api/findings?isAuthorized=false');
  });

  it('leaves null out of a list, sends a Date as ISO 8601, and keeps the commas that the contract asks for', async () => {
    const { licet, requests } = clientAnswered([ok]);
    await licet.assets.search({ useCase: [null, 'Games'], createdFrom: new Date(0) });
    await licet.assets.listByIds({ ids: ['a', undefined, 'b'] });
    expect(requests.map(({ url }) => decodeURIComponent(new URL(url).search))).toEqual([
      '?useCase=Games&createdFrom=1970-01-01T00:00:00.000Z',
      '?ids=a,b',
    ]);
  });

  it('leaves out a null filter that travels in the body', async () => {
    const { licet, requests } = clientAnswered([ok]);
    await licet.licenses.search({ project: null, count: 5 });
    expect(await requests[0].text()).toBe('{"count":5}');
  });

  it('names a wrong argument of plain JavaScript, and sends nothing', async () => {
    const { licet, requests } = clientAnswered([ok]);
    expect(() => createLicet()).toThrow('Pass createLicet({ baseUrl, token })');
    expect(() => createLicet({ baseUrl: 'http://licet.test', apiKey: 'licet_a' })).toThrow('the option "token"');
    await expect(licet.assets.search('fox')).rejects.toThrow('Pass the parameters as an object');
    await expect(licet.assets.search({ search: { a: 1 } })).rejects.toThrow('The parameter search must be text');
    await expect(licet.request('health')).rejects.toThrow('starts with a slash');
    await expect(licet.files.downloadBlob(undefined)).rejects.toThrow('Pass a whole link');
    expect(requests).toEqual([]);
  });

  it("takes a number, such as an order's, as an idempotency key", async () => {
    const { licet, header } = clientAnswered([ok]);
    await licet.projects.create(project, { idempotencyKey: 1042 });
    expect(header('idempotency-key')).toEqual(['1042']);
  });

  it.each([undefined, null, { id: 'a' }])('is not sent for the id %o', async (id) => {
    const { licet, requests } = clientAnswered([ok]);
    await expect(licet.assets.get(id)).rejects.toThrow(/An id must be a string/);
    expect(requests).toEqual([]);
  });

  it.each(['http://licet.test', 'http://licet.test/', 'http://licet.test/api/'])(
    'goes below /api of %s',
    async (baseUrl) => {
      const { licet, requests } = clientAnswered([ok], { baseUrl });
      await licet.assets.get('a/b?c');
      expect(requests[0].url).toBe('http://licet.test/api/assets/a%2Fb%3Fc');
    },
  );

  it('repeats array parameters', async () => {
    const { licet, requests } = clientAnswered([ok]);
    await licet.assets.search({ useCase: ['Games', 'Film & Video'] });
    expect(new URL(requests[0].url).searchParams.getAll('useCase')).toEqual(['Games', 'Film & Video']);
  });

  it.each(['', '.', '..'])('is not sent with the id "%s", which would reach another operation', async (id) => {
    const { licet, requests } = clientAnswered([ok]);
    await expect(licet.licenses.removeAsset('license', id)).rejects.toThrow(/empty or only dots/);
    expect(requests).toEqual([]);
  });

  it("carries its own client's token", async () => {
    const [first, second] = [clientAnswered([ok], { token: 'a' }), clientAnswered([ok], { token: async () => 'b' })];
    await Promise.all([first.licet.account.get(), second.licet.account.get()]);
    expect([first.header('authorization'), second.header('authorization')]).toEqual([['Bearer a'], ['Bearer b']]);
  });

  it("ends with the caller's reason when it is aborted, and is not retried", async () => {
    const controller = new AbortController();
    const { licet, requests } = clientAnswered([silent]);
    const call = licet.account.get({ signal: controller.signal });
    setTimeout(() => controller.abort('left the page'), 10);
    expect(await settled(call)).toBe('left the page');
    expect(requests).toHaveLength(1);
  });

  it('times out after 30 s of silence', async () => {
    const error = await settled(clientAnswered([silent], { maxRetries: 0 }).licet.account.get());
    expect(error).toMatchObject({ code: 'timeout', message: expect.stringContaining('30 s') });
  });

  it('waits on when its timeout is Infinity', async () => {
    const late: Answer = (request) =>
      Promise.race([silent(request), new Promise<Response>((resolve) => setTimeout(resolve, 60_000, ok(request)))]);
    expect(await settled(clientAnswered([late], { timeoutMs: Infinity }).licet.account.get())).toEqual({ id: 'one' });
  });

  it('takes an idempotency key in any script', async () => {
    const { licet, header } = clientAnswered([ok]);
    await licet.projects.create(project, { idempotencyKey: 'new 龍🐉' });
    expect(header('idempotency-key')).toEqual(['new %E9%BE%8D%F0%9F%90%89']);
  });

  it('refuses a broken token without quoting it', async () => {
    const { licet } = clientAnswered([ok], { token: 'licet_first\nsecond' });
    for (const call of [() => licet.account.get(), () => licet.events.stream().next()]) {
      expect(String(await settled(call()))).toMatch(/^TypeError: The token holds a line break[^_]*$/);
    }
  });
});

describe('an error', () => {
  it('has the code, the fields and the request id', async () => {
    const errors = [{ in: 'body', pointer: '/name', message: 'is too short' }];
    const error = await settled(
      clientAnswered([problem(400, 'invalid-request', {}, { errors })]).licet.projects.create(project),
    );
    expect(error).toBeInstanceOf(LicetError);
    expect(error).toMatchObject({ status: 400, code: 'invalid-request', requestId: 'r1', errors });
  });

  it('names the server that cannot be reached', async () => {
    const error = await settled(clientAnswered([dropped]).licet.account.get());
    expect(error).toBeInstanceOf(LicetConnectionError);
    expect(error).toMatchObject({ message: 'Could not reach the Licet server at http://licet.test.' });
  });

  it.each([200, 404])('is raised for a page of HTML with status %i', async (status) => {
    const { licet } = clientAnswered([() => new Response('<html>', { status })]);
    expect(await settled(licet.account.get())).toMatchObject({ code: 'unexpected-answer', status });
  });
});

describe('retrying', () => {
  it('sends a POST again under the same key, and the next POST under another', async () => {
    const { licet, header } = clientAnswered([dropped, problem(409, 'request-in-progress'), ok]);
    expect(await settled(licet.projects.create(project))).toEqual({ id: 'one' });
    await licet.projects.create(project);
    await licet.projects.create(project, { idempotencyKey: 'mine' });
    const [key, ...later] = header('idempotency-key');
    expect(key).toMatch(/^[0-9a-f]{32}$/);
    expect(later).toEqual([key, key, expect.not.stringContaining(String(key)), 'mine']);
  });

  it('waits as long as Retry-After says', async () => {
    const { licet, requests } = clientAnswered([problem(429, 'rate-limited', { 'retry-after': '20' }), ok]);
    const call = licet.account.get();
    await vi.advanceTimersByTimeAsync(19_999);
    expect(requests).toHaveLength(1);
    expect(await settled(call)).toEqual({ id: 'one' });
  });

  it('leaves a wait of an hour to the caller', async () => {
    const { licet } = clientAnswered([problem(429, 'rate-limited', { 'retry-after': '3600' }), ok]);
    expect(await settled(licet.account.get())).toMatchObject({ retryAfterMs: 3_600_000 });
  });

  it('gives up after two retries', async () => {
    const { licet, requests } = clientAnswered([problem(503, 'unavailable')]);
    expect(await settled(licet.account.get())).toMatchObject({ code: 'unavailable' });
    expect(requests).toHaveLength(3);
  });

  it('never repeats a refusal, a login or a refresh', async () => {
    const refused = clientAnswered([problem(409, 'wrong-state')]);
    await settled(refused.licet.projects.create(project));
    const lost = clientAnswered([dropped]);
    await settled(lost.licet.auth.login({ email: 'studio@demo.test', password: 'secret' }));
    await settled(lost.licet.auth.refresh());
    expect([refused.requests.length, lost.requests.length]).toEqual([1, 2]);
  });
});

describe('refreshing the token', () => {
  const unauthenticated = problem(401, 'unauthenticated');
  const needsFresh: Answer = (request) =>
    (request.headers.get('authorization') === 'Bearer fresh' ? ok : unauthenticated)(request);

  it('happens once for calls that fail together, however late they come back', async () => {
    const late: Answer = (request) => new Promise((resolve) => setTimeout(() => resolve(needsFresh(request)), 5000));
    const refreshToken = vi.fn(() => new Promise<string>((resolve) => setTimeout(resolve, 100, 'fresh')));
    const { licet } = clientAnswered([late, needsFresh], { token: 'stale', refreshToken });
    expect(await settled(Promise.all([1, 2, 3].map(() => licet.account.get())))).toEqual(Array(3).fill({ id: 'one' }));
    expect(refreshToken).toHaveBeenCalledOnce();
  });

  it('is not tried twice for one call', async () => {
    const { licet, header } = clientAnswered([unauthenticated], { token: 'stale', refreshToken: async () => 'fresh' });
    expect(await settled(licet.account.get())).toMatchObject({ status: 401 });
    expect(header('authorization')).toEqual(['Bearer stale', 'Bearer fresh']);
  });

  it('ends in 401, not in a wait for itself, when the same client is refused the refresh', async () => {
    const { licet, requests } = clientAnswered([unauthenticated], {
      refreshToken: async (): Promise<string> => (await licet.auth.refresh()).accessToken,
    });
    expect(await settled(licet.account.get())).toMatchObject({ status: 401 });
    expect(requests).toHaveLength(2);
  });
});

describe('an upload', () => {
  it('outlasts the timeout for as long as it keeps moving', async () => {
    const slowLine: Answer = async (request) => {
      await request.body?.pipeTo(
        new WritableStream({ write: async () => void (await vi.advanceTimersByTimeAsync(10_000)) }),
      );
      request.signal.throwIfAborted();
      return ok(request);
    };
    const progress: number[] = [];
    const file = new File(Array(20).fill(new Uint8Array(1000)), 'long.mp4');
    const { licet } = clientAnswered([slowLine], { maxRetries: 0 });
    await licet.files.upload(file, { onProgress: ({ sentBytes }) => progress.push(sentBytes) });
    expect(progress.length).toBeGreaterThan(10);
    expect(progress.at(-1)).toBe(20_000);
  });

  it('needs a name', async () => {
    await expect(clientAnswered([ok]).licet.files.upload(new Blob(['x']))).rejects.toThrow(/has no name/);
  });
});

describe('a content match', () => {
  const query = { path: 'uploads/film' };

  it('may take minutes', async () => {
    const slow: Answer = (request) =>
      Promise.race([silent(request), new Promise<Response>((done) => setTimeout(done, 200_000, Response.json([])))]);
    const { licet, requests } = clientAnswered([slow]);
    expect([await settled(licet.assets.match(query)), requests.length]).toEqual([[], 1]);
  });

  it.each([
    ['a timeout', silent, 1],
    ["a proxy's timeout", () => new Response('', { status: 504 }), 1],
    ['an index that is loading', problem(503, 'unavailable'), 3],
  ])('is sent again only if no search is under way: %s', async (_name, answer, attempts) => {
    const { licet, requests } = clientAnswered([answer]);
    expect(await settled(licet.assets.match(query))).toBeInstanceOf(LicetError);
    expect(requests).toHaveLength(attempts);
  });
});
