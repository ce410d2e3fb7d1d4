import { readdir, readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { memoryLimiter } from '../src/adapters/limiter';
import { guardedOutbound } from '../src/adapters/outbound/outbound';
import { visitMedia, type VisitOptions, type WebMedium } from '../src/features/web-media/visit-media';
import { Problem } from '../src/platform/problems';
import { useServer } from './support/server';
import { redirect, respond, startSite } from './support/site';

const server = useServer({ env: { LICET_OUTBOUND_ALLOW: '127.0.0.1' } });

const picture = (shade: number, side = 20) =>
  sharp({ create: { width: side, height: side, channels: 3, background: { r: shade, g: 0, b: 0 } } })
    .png()
    .toBuffer();
const pictures = async (paths: string[]) =>
  Object.fromEntries(await Promise.all(paths.map(async (path, index) => [path, await picture(index + 1)])));

async function visit(url: string, options?: VisitOptions, services = server.services) {
  const media: (WebMedium & { bytes: Buffer })[] = [];
  const keep = async (medium: WebMedium) => void media.push({ ...medium, bytes: await readFile(medium.path) });
  const report = await visitMedia(services, url, keep, options);
  return { ...report, media, paths: media.map((medium) => new URL(medium.url).pathname).sort() };
}

test('the address of a medium gives that medium, whatever it is called', async () => {
  const site = await startSite({ '/short': redirect('/file.html'), '/file.html': await picture(1) });
  const { media } = await visit(`${site.origin}/short`);

  expect(media).toMatchObject([{ url: `${site.origin}/short`, mime: 'image/png', page: undefined }]);
  expect(media[0]?.bytes).toEqual(await picture(1));
  expect(site.requests[0]?.headers['user-agent']).toMatch(/^Licet\/\d/);
  expect(await readdir(server.services.settings.tempDir)).toEqual([]);
});

test('a page gives each medium that it shows, once, and at its largest', async () => {
  const shown = 'og tw plain w_9,h_9 lazy wide second poster film song back quiet'
    .split(' ')
    .map((name) => `/m/${name}`);
  const site = await startSite({
    ...(await pictures(shown)),
    '/m/plain?a=1&b=2': await picture(3),
    '/m/speck': await picture(99, 1),
    '/old': redirect('/new/page'),
    '/new/page': `<base href="/m/"><title> Tom &amp;\n Jo </title>
      <meta property="og:image" content="og"><meta name="twitter:image" content="tw">
      <!-- <img src="comment"> --><script>'<img src="script">'</script>
      <IMG SRC=plain><img src="plain?a=1&amp;b=2"><img src="og#again"><img src="speck"><img src="javascript:0">
      <img src="small" srcset="small 100w, w_9,h_9 900w,medium 400w"><img src="placeholder" data-src="lazy">
      <picture><source srcset="wide 2x"><img alt=""></picture><img srcset="gone 2x" src="second">
      <video poster="poster"><source src="film"><source src="same-film"></video><audio src="song"></audio>
      <div style="background: url('back')"></div><noscript><img src="quiet"></noscript><img src="missing">
      <img src="data:image/png;base64,${(await picture(77)).toString('base64')}">`,
  });
  const { page, paths, failed } = await visit(`${site.origin}/old`);

  expect(page).toEqual({ url: `${site.origin}/new/page`, title: 'Tom & Jo' });
  expect(paths).toEqual([...shown, '/new/page'].sort());
  expect(failed).toMatchObject([{ url: `${site.origin}/m/missing`, code: 'dead-link' }]);
});

test('a base too long to be an address is passed over', async () => {
  const site = await startSite({ '/': `<base href="/${'a'.repeat(3000)}/"><img src=a>`, '/a': await picture(1) });
  expect((await visit(`${site.origin}/`)).paths).toEqual(['/a']);
});

const html = '<title>夜景</title><img src="/夜.png">';
test.each([
  ['unlabelled UTF-8', respond(200, {}, html)],
  [
    'a charset in the header',
    respond(200, { 'content-type': 'text/html; charset=EUC-JP' }, iconv.encode(html, 'eucjp')),
  ],
  ['a charset in the page', iconv.encode(`<meta charset="Shift_JIS">${html}`, 'sjis')],
  ['UTF-16', iconv.encode(html, 'utf16le', { addBOM: true })],
  ['XHTML', `<?xml version="1.0"?>${html}`],
  ['gzip', respond(200, { 'content-encoding': 'gzip' }, gzipSync(html))],
  ['Brotli', respond(200, { 'content-encoding': 'br' }, brotliCompressSync(html))],
  ['a refresh', '<meta http-equiv="refresh" content="0; URL=/plain">'],
  ['a sign-in box beside the work', `${html}<input type="password">`],
])('a page with %s is read like a plain one', async (_name, route) => {
  const site = await startSite({ '/': route, '/plain': html, [encodeURI('/夜.png')]: await picture(1) });
  expect(await visit(site.origin)).toMatchObject({ page: { title: '夜景' }, visited: 1 });
});

const toFtp = (response: ServerResponse) =>
  response.writeHead(302, { location: `ftp://127.0.0.1:${response.socket?.localPort}/` }).end();

test.each([
  ['a missing page', respond(404), 'dead-link', 'HTTP 404'],
  ['a name that is not found', redirect('http://gone.invalid/'), 'dead-link', 'was not found'],
  ['a circle of redirects', redirect('/'), 'dead-link', 'more than 8 times'],
  ['a broken site', respond(503), 'site-error', 'HTTP 503'],
  ['damaged gzip', respond(200, { 'content-encoding': 'gzip' }, 'plain'), 'site-error', 'damaged'],
  ['a 401', respond(401), 'login-required', 'HTTP 401'],
  ['a 403', respond(403), 'login-required', 'HTTP 403'],
  ['a redirect to sign in', redirect('/accounts/login'), 'login-required', 'sign-in page'],
  ['a password form', '<img src="/logo.png"><input type=PASSWORD>', 'login-required', 'asks for a password'],
  ['a page of words', '<p>Words', 'no-media', 'no pictures, sound or video.'],
  ['a page drawn by a script', '<div id=app></div><script src=app.js></script>', 'no-media', 'JavaScript'],
  ['a page whose media fail', '<img src="/gone.png">', 'no-media', "None of this page's media"],
  ['a PDF', '%PDF-1.4 and so on', 'no-media', 'PDF'],
  ['an empty answer', '', 'no-media', 'cannot be matched'],
  ['a page nested without end', '<b>'.repeat(30_000), 'no-media', 'no pictures'],
  ['a long page', '<p>'.repeat(40_000), 'too-large', '0.1 MB'],
  ['a file said to be large', respond(200, { 'content-length': '9000000' }), 'too-large', '1 MB'],
  ['a gzip bomb', respond(200, { 'content-encoding': 'gzip' }, gzipSync('GIF89a'.repeat(1e6))), 'too-large', '1 MB'],
  ['a redirect to another scheme', toFtp, 'address-refused', 'https://'],
])('%s has its own error', async (_name, route, code, words) => {
  const site = await startSite({ '/': route, '/accounts/login': '<img src=/logo.png>', '/logo.png': await picture(1) });
  await expect(visit(site.origin, { limits: { pageBytes: 1e5, mediumBytes: 1e6 } })).rejects.toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
  expect(await readdir(server.services.settings.tempDir)).toEqual([]);
});

test('a site that stalls is too slow, before its answer or within it', async () => {
  const site = await startSite({ '/silent': () => undefined, '/stalls': (response) => response.write('<p>') });
  for (const path of ['/silent', '/stalls']) {
    await expect(visit(site.origin + path, { limits: { fetchMs: 100 } })).rejects.toMatchObject({ code: 'too-slow' });
  }
});

test('a private address is refused when asked for, redirected to, or shown on a page', async () => {
  const inner = await startSite({ '/': await picture(1) });
  const hidden = `http://inner.test:${inner.port}/`;
  const site = await startSite({ '/hop': redirect(hidden), '/page': `<img src="${hidden}">` });
  // Both are on loopback, so the name decides which of two guards is asked.
  const strict = guardedOutbound([], () => Promise.resolve(['127.0.0.1']));
  const { outbound } = server.services;
  const fetch: typeof outbound.fetch = (request) => (request.url === hidden ? strict : outbound).fetch(request);
  const services = { ...server.services, outbound: { ...outbound, fetch } };

  await expect(visit(hidden, {}, services)).rejects.toMatchObject({ code: 'address-refused' });
  await expect(visit(`${site.origin}/hop`, {}, services)).rejects.toMatchObject({ code: 'address-refused' });
  await expect(visit(`${site.origin}/page`, {}, services)).rejects.toThrow('private address');
  expect(inner.requests).toEqual([]);
});

test('mayFetch is asked before each hop, and what is past the count is not fetched', async () => {
  const site = await startSite({
    ...(await pictures(['/secret', '/new', '/logo'])),
    '/hop': redirect('/secret'),
    '/': '<img src=/logo><img src=/hop><img src=/new>',
  });
  const report = await visit(site.origin, {
    mayFetch: (url) => !url.endsWith('/secret'),
    limits: { media: 2 },
  });

  expect(report).toMatchObject({ paths: ['/new'], beyondLimit: [`${site.origin}/logo`] });
  expect(report.failed).toMatchObject([{ code: 'fetch-disallowed' }]);
  expect(site.paths().sort()).toEqual(['/', '/hop', '/new']);
});

test('a damaged medium fails alone, but any other error of the callback ends the visit', async () => {
  const site = await startSite({ ...(await pictures(['/a', '/b'])), '/': '<img src=/a><img src=/b>' });
  const failing = (error: Error) =>
    visitMedia(server.services, site.origin, async ({ url }) => {
      if (url.endsWith('/a')) throw error;
    });

  expect(await failing(new Problem('file-type', 'Damaged.'))).toMatchObject({
    visited: 1,
    failed: [{ code: 'file-type' }],
  });
  await expect(failing(new Problem('unavailable', 'Loading.'))).rejects.toThrow('Loading.');
});

test('one host is asked only so often', async () => {
  const site = await startSite({ '/': await picture(1) });
  const limiter = memoryLimiter();
  const get = () => visit(site.origin, {}, { ...server.services, limiter });
  expect(await get()).toMatchObject({ visited: 1 });

  for (let taken = 1; taken < 300; taken++)
    await limiter.take({ name: 'webHost', attempts: 300, perSeconds: 60 }, '127.0.0.1');
  await expect(get()).rejects.toMatchObject({ code: 'rate-limited' });
  expect(site.requests).toHaveLength(1);
});
