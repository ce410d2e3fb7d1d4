import { once } from 'node:events';
import { request } from 'node:http';
import { beforeAll, describe, expect, it } from 'vitest';
import { listOperations } from '../src/http/operations';
import { dealIn, product, publish } from './support/deals';
import { password, type Person, signUp, visitor } from './support/people';
import { answerOf, invalid, send, statusOf } from './support/requests';
import { useServer } from './support/server';

const server = useServer();
let member: Person;
beforeAll(async () => {
  member = await signUp(server);
});

const post = (body: RequestInit['body'], type = 'application/json', headers = {}) =>
  answerOf(send(server, member, '/project', { body, headers: { 'content-type': type, ...headers } }));
const PROJECT = '{"name":"Café","useCase":"Games"}';

describe('a body', () => {
  it.each([
    ['cut off', '{"name":'],
    ['null', 'null'],
    ['a list', '[]'],
    ['empty', ''],
    ['Latin-1', Buffer.from(PROJECT, 'latin1')],
    ['nested without end', `{"name":${'['.repeat(100_000)}${']'.repeat(100_000)}}`],
  ])('that is %s gets 400', async (_what, body) => {
    expect(await post(body)).toMatchObject({ status: 400, code: 'invalid-request', errors: [{ in: 'body' }] });
  });

  it.each([
    ['{"useCase":"Games"}', '/name', 'name is required.'],
    ['{"name":7,"useCase":"Games"}', '/name', 'name must be a string.'],
    ['{"name":"Game","useCase":"Games","owner":"x"}', '/owner', 'owner is not a known field.'],
    ['{"name":"Game","useCase":"Games","__proto__":{}}', '/__proto__', '__proto__ is not a known field.'],
  ])('%s has its field named', async (body, pointer, message) => {
    expect(await post(body)).toMatchObject({ ...invalid(pointer), message });
  });

  it.each([
    'text/plain',
    'application/xml',
    'multipart/form-data; boundary=x',
    'application/json; charset=koi8-r',
    ';;=',
    '',
  ])('of type "%s" gets 415', async (type) =>
    expect(await post(PROJECT, type)).toMatchObject({ status: 415, code: 'unsupported-media-type' }),
  );

  it.each(['Application/JSON', 'application/json;charset=UTF-8', 'application/json; version=1'])(
    'of type %s is read',
    async (type) => expect(await post(PROJECT, type)).toMatchObject({ name: 'Café' }),
  );

  it('over 4 MB gets 413, and a broken gzip 400', async () => {
    expect(await post(`{"name":"${'x'.repeat(4.1 * 2 ** 20)}"}`)).toMatchObject({ status: 413, code: 'too-large' });
    expect(await post(PROJECT, undefined, { 'content-encoding': 'gzip' })).toMatchObject({ status: 400 });
  });
});

describe.each(['a\0b c', 'a\ud83d c', 'a\udc09 c'])('text that cannot be stored (%j)', (text) => {
  it('is refused by name wherever it stands', async () => {
    const { id } = await publish(server, member);
    const platforms = [{ name: 'Gaming', criteria: 'Includes' as const, values: [text] }];
    const registration = { email: 'new@example.test', password, displayName: text };
    await expect(member.assets.set({ id, title: text })).rejects.toMatchObject(invalid('/title'));
    await expect(member.assets.set({ id, terms: { platforms } })).rejects.toMatchObject(
      invalid('/terms/platforms/0/values/0'),
    );
    await expect(member.projects.create({ name: text, useCase: 'Games' })).rejects.toMatchObject(invalid('/name'));
    await expect(visitor(server).auth.register(registration)).rejects.toMatchObject(invalid('/displayName'));
  });

  it('costs a batch of events only the event that holds it', async () => {
    const { id } = await member.projects.create({ name: 'Game', useCase: 'Games' });
    const event = { type: 'usage' as const, occurredAt: new Date().toISOString() };
    const events = [
      { ...event, id: 'good' },
      { ...event, id: 'bad', platform: text },
      { ...event, id: text },
    ];
    const { accessToken } = await product(server, member, id);
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${accessToken}` };
    expect(
      await answerOf(send(server, undefined, '/trace/events', { headers, body: JSON.stringify({ events }) })),
    ).toMatchObject({
      accepted: 1,
      rejected: [{ id: 'bad' }, { id: text }],
    });
  });
});

describe('an address', () => {
  it('that is unknown gets 404, and a wrong method 405', async () => {
    expect(await answerOf(send(server, member, '/nothing/here'))).toMatchObject({ status: 404, code: 'not-found' });
    expect(await answerOf(fetch(`${server.origin}/missing.js`))).toMatchObject({ status: 404 });
    const response = await send(server, member, '/assets/set');
    expect([response.status, response.headers.get('allow')]).toEqual([405, 'POST']);
  });

  it('that is too long gets a problem that names the limit', async () => {
    expect(await answerOf(send(server, member, `/assets/all?ids=${'x'.repeat(20_000)}`))).toMatchObject({
      status: 431,
      code: 'too-large',
      message: expect.stringContaining('16 kB'),
    });
  });

  it('may have brackets in a value, but not in the name of a parameter', async () => {
    expect((await send(server, member, '/assets/search/list?search=%5Ba%5D&query=a?[b]')).status).toBe(200);
    for (const name of ['ids[]', 'ids[a]', 'ids[0][a]', 'ids%5B99%5D'])
      expect(await answerOf(send(server, member, `/assets/all?${name}=one`))).toMatchObject({
        status: 400,
        message: 'ids cannot be followed by brackets. To give several values, repeat it.',
      });
  });

  it('cannot have Infinity for a number', async () => {
    expect(await answerOf(send(server, member, '/tos/default/revisions/Infinity'))).toMatchObject({
      status: 400,
      message: 'revision must be a finite number.',
    });
  });

  it('answers HEAD where it answers GET', async () => {
    expect((await send(server, undefined, '/health', { method: 'HEAD' })).status).toBe(200);
    expect((await send(server, undefined, '/me', { method: 'HEAD' })).status).toBe(401);
  });

  it('finds nothing under an id with a space after it, or in another case', async () => {
    const { id } = await publish(server, member, { id: 'Mixed-Case-Id' });
    for (const near of [`${id} `, id.toLowerCase()])
      await expect(member.assets.get(near)).rejects.toMatchObject({ status: 404 });
  });

  it('reaches no handler unchecked when it is spelled oddly', async () => {
    const odd = request(server.origin, { method: 'POST', path: `${server.origin}/API/auth/login` }).end();
    const [response] = await once(odd, 'response');
    expect(response.resume().statusCode).toBe(404);
  });

  it.each(['unknown', '%00', '%E0%A4%A', '%F0%9F%90%89', 'terms', 'certificate', 'x'.repeat(2000)])(
    'of any operation with the id %# gets a problem that is not a 500',
    async (id) => {
      // An operator, whom no gate turns away before the id is read.
      const caller = await signUp(server);
      await server.services.db('users').where({ id: caller.userId }).update({ role: 'operator' });
      for (const { method, path, takesBody } of listOperations().filter((operation) => operation.path.includes('{'))) {
        const body = takesBody ? '{}' : undefined;
        const init = { method: method.toUpperCase(), body, headers: { 'content-type': 'application/json' } };
        const response = await send(server, caller, path.replace(/\{\w+\}/g, id), init);
        const refusals = method === 'patch' && path.startsWith('/files/') ? [400, 404, 415] : [400, 404, 405];
        expect.soft(refusals, `${method} ${path}`).toContain(response.status);
        expect(response.headers.get('content-type')).toContain('application/problem+json');
        expect(await response.text()).not.toMatch(/node_modules|\\n\s+at /);
      }
    },
  );
});

it.each([undefined, 'Bearer', 'Bearer nonsense', 'Bearer a.b.c', 'Bearer a b', 'Basic YTpi'])(
  'answers the credentials %s with 401',
  async (authorization) => {
    const response = await send(server, undefined, '/me', { headers: authorization ? { authorization } : {} });
    expect([response.status, response.headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
    expect(await response.json()).toMatchObject({ code: 'unauthenticated' });
  },
);

it("gives each request an id of the server's own, in the header, the problem and the log", async () => {
  const response = await send(server, member, '/assets/unknown', { headers: { 'x-request-id': 'chosen' } });
  const requestId = response.headers.get('x-request-id');
  expect(requestId).toMatch(/^\w{16}$/);
  expect(response.headers.get('content-type')).toContain('application/problem+json');
  expect(await response.json()).toMatchObject({ requestId, type: 'urn:licet:problem:not-found', title: 'Not Found' });
  await expect.poll(() => server.logs).toContainEqual(expect.objectContaining({ requestId, res: { status: 404 } }));
});

it.each(['/health', '/me', '/nothing'])('sends the security headers with %s', async (path) => {
  const headers = Object.fromEntries((await send(server, undefined, path)).headers);
  expect(headers).toMatchObject({
    'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-store',
  });
  expect(headers).not.toHaveProperty('x-powered-by');
});

it('serves its contract', async () => {
  expect(await visitor(server).system.getContract()).toMatchObject({ openapi: '3.0.3', servers: [{ url: '/api' }] });
});

it('fails, under test, an answer that breaks the contract', async () => {
  const { id } = await publish(server, member);
  await server.services.db.raw("update assets set type = 'Sculpture' where id = ?", [id]);
  await expect(member.assets.get(id)).rejects.toMatchObject({ status: 500, code: 'internal' });
  expect(JSON.stringify(server.takeErrors())).toContain('/response/type');
});

it('logs no password, token, secret or signed link', async () => {
  const { owner, creator, mediaId, projectId } = await dealIn(server, 'Prototype');
  const { key, accessToken } = await product(server, creator, projectId);
  const { url } = await owner.files.getOwnedMediaLink(mediaId);
  const preview = (await publish(server, owner, { visibility: 'Private' })).previews.sm ?? '';
  expect([await statusOf(url), await statusOf(preview), await statusOf(url, { method: 'PUT' })]).toEqual([
    200, 200, 405,
  ]);
  await post(`{"password":"${password}"`);

  const logged = JSON.stringify(server.logs);
  expect(logged).toContain('/api/files/content/');
  const secrets = [password, owner.token(), accessToken, key.credentials.clientSecret, url, preview];
  for (const secret of secrets) expect(logged).not.toContain(secret.slice(-20));
});
