// Every address here is loopback and has the port of the test's own server, and no name is really looked up.
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { guardedOutbound } from '../src/adapters/outbound/outbound';
import { answerWith, startReceiver } from './support/receiver';

const limits = { timeoutMs: 60_000, maxBytes: 100 };
const toLoopback = async () => ['127.0.0.1'];
const open = guardedOutbound(['127.0.0.1'], toLoopback);

test('a private address is refused, however it is written', async () => {
  const { port, requests } = await startReceiver();
  const hosts =
    '127.0.0.1 127.1 2130706433 0x7f.0.0.1 0177.0.0.1 [::ffff:127.0.0.1] localhost a.localhost. inside.test';
  for (const host of hosts.split(' ')) {
    const answer = guardedOutbound([], toLoopback).fetch({ url: `http://${host}:${port}/`, ...limits });
    await expect(answer, host).rejects.toMatchObject({ failure: 'refused' });
  }
  expect(requests).toEqual([]);
});

test('the address that is connected to is the one that was checked', async () => {
  const { port, requests } = await startReceiver(answerWith(200, 'here'));
  const resolve = vi.fn().mockResolvedValueOnce(['127.0.0.2', '127.0.0.1']).mockResolvedValue(['127.0.0.2']);
  const outbound = guardedOutbound(['127.0.0.1'], resolve);
  const request = { url: `http://shifting.test:${port}/`, ...limits };

  expect(await text((await outbound.fetch(request)).body)).toBe('here');
  expect(resolve).toHaveBeenCalledOnce();
  await expect(outbound.fetch(request)).rejects.toMatchObject({ failure: 'refused' });
  expect(requests.map(({ headers }) => headers.host)).toEqual([`shifting.test:${port}`]);
});

test('a redirect is an answer, and is not followed', async () => {
  const { url, requests } = await startReceiver((response) => response.writeHead(302, { location: '/end' }).end());
  expect(await open.fetch({ url, ...limits })).toMatchObject({ status: 302, headers: { location: '/end' } });
  expect(requests).toHaveLength(1);
});

test('an answer is cut off at its size limit', async () => {
  const { url } = await startReceiver((response, { path }) =>
    response.end('x'.repeat(path.endsWith('?more') ? 101 : 100)),
  );
  expect(await text((await open.fetch({ url, ...limits })).body)).toHaveLength(100);
  const { body } = await open.fetch({ url: `${url}?more`, ...limits });
  await expect(text(body)).rejects.toMatchObject({ failure: 'too-large' });
});

test('the time limit covers the name, the answer and its body', async () => {
  const silent = await startReceiver(() => undefined);
  const endless = await startReceiver((response) => response.write('a start'));
  const outbound = guardedOutbound(['127.0.0.1'], () => new Promise(() => undefined));
  for (const url of ['http://unanswered.test/', silent.url, endless.url]) {
    const read = outbound.fetch({ url, ...limits, timeoutMs: 50 }).then(({ body }) => text(body));
    await expect(read, url).rejects.toMatchObject({ failure: 'timeout' });
  }
});

test('an https address is never spoken to in the clear', async () => {
  const { port, requests } = await startReceiver();
  await expect(open.fetch({ url: `https://plain.test:${port}/`, ...limits })).rejects.toThrow('does not speak TLS');
  expect(requests).toEqual([]);
});

test('a server that hangs up, or answers something else, is unreachable', async () => {
  for (const reply of ['', 'not HTTP\r\n', 'HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n']) {
    const { url } = await startReceiver((response) => response.socket?.end(reply));
    await expect(open.fetch({ url, ...limits })).rejects.toMatchObject({ failure: 'unreachable' });
  }
});
