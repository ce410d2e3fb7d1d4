import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../src/platform/clock';
import { submit } from './support/deals';
import { fileOf } from './support/files';
import { appointOperator } from './support/operator';
import { type Person, signUp } from './support/people';
import { painting } from './support/pictures';
import { refusedWith } from './support/refusals';
import { useServer } from './support/server';
import { redirect, respond, startSite } from './support/site';

const server = useServer({ env: { LICET_MATCHING: 'on', LICET_OUTBOUND_ALLOW: '127.0.0.1' } });
let owner: Person;
let copy: Buffer;

beforeAll(async () => {
  owner = await signUp(server);
  await submit(server, owner, fileOf(await painting(1), 'original.jpg'));
  copy = await sharp(await painting(1))
    .resize(400)
    .flop()
    .jpeg()
    .toBuffer();
});
beforeEach(async () => {
  for (const { id } of (await owner.watches.list()).results) await owner.watches.delete(id);
});

const showing = (source: string) => `<title>A post</title><img src="${source}">`;

async function after(ms: number, id: string) {
  server.advanceClock(ms);
  await server.settle();
  return owner.watches.get(id);
}
const watch = async (url: string) => after(0, (await owner.watches.create({ url })).id);

async function foundAt(origin: string) {
  const { results } = await owner.findings.list({ count: 100 });
  return results.flatMap(({ url }) => (url?.startsWith(`${origin}/`) ? url.slice(origin.length) : [])).sort();
}

test('a page is checked on its schedule, and a copy that stays there is one finding', async () => {
  const site = await startSite({ '/': showing('/a.jpg'), '/a.jpg': await painting(2) });
  const { id, ...first } = await watch(`${site.origin}/`);
  expect(first).toMatchObject({ kind: 'page', status: 'Watching', copies: 0, problems: [] });

  site.routes['/a.jpg'] = copy;
  expect(await after(23 * HOUR, id)).toMatchObject({ copies: 0 });
  expect(await after(HOUR, id)).toMatchObject({ copies: 1 });
  await owner.watches.check(id);
  await server.settle();
  expect(await foundAt(site.origin)).toEqual(['/']);

  await owner.watches.update(id, { paused: true });
  const asked = site.requests.length;
  expect(await after(2 * DAY, id)).toMatchObject({ status: 'Paused' });
  expect(site.requests).toHaveLength(asked);
  expect(await refusedWith(owner.watches.check(id))).toBe('409 wrong-state');

  delete site.routes['/'];
  await owner.watches.update(id, { paused: false });
  expect(await after(0, id)).toMatchObject({ status: 'Incomplete', problems: [{ code: 'dead-link' }] });
  await owner.watches.delete(id);
  expect(await foundAt(site.origin)).toEqual(['/']);
});

test('a drawn logo or a broken picture does not make a watch Incomplete, but matching that is off does', async () => {
  const site = await startSite({
    '/': '<img src=/logo.svg><img src=/gone.jpg><img src=/a.jpg>',
    '/logo.svg': '<svg/>',
    '/a.jpg': copy,
  });
  const { id, ...checked } = await watch(`${site.origin}/`);
  expect(checked).toMatchObject({ status: 'Watching', problems: [] });

  const { matcher } = server.services;
  onTestFinished(() => void (server.services.matcher = matcher));
  server.services.matcher = undefined;
  expect(await after(DAY, id)).toMatchObject({
    status: 'Incomplete',
    problems: [{ code: 'wrong-state' }],
    allowedActions: ['edit', 'pause', 'delete'],
  });
});

test('a medium that matched nothing is not fetched or searched again until it, or the assets, change', async () => {
  const site = await startSite({ '/': '<img src=/tagged><img src=/plain>', '/plain': await painting(4) });
  let downloads = 0;
  const serve = (etag: string, bytes: Buffer) => {
    site.routes['/tagged'] = (response) => {
      if (response.req.headers['if-none-match'] === etag) return response.writeHead(304).end();
      downloads++;
      return response.writeHead(200, { etag }).end(bytes);
    };
  };
  serve('"1"', await painting(3));
  const { id } = await watch(`${site.origin}/`);

  const work = vi.spyOn(server.services.matcher!, 'work');
  for (let day = 0; day < 2; day++) expect(await after(DAY, id)).toMatchObject({ status: 'Watching', copies: 0 });
  expect([downloads, work.mock.calls.length]).toEqual([1, 0]);
  await owner.watches.check(id);
  await server.settle();
  expect(downloads).toBe(2);
  expect(work).toHaveBeenCalled();
  work.mockRestore();

  await submit(server, owner, fileOf(await painting(4), 'later.jpg'));
  expect(await after(DAY, id)).toMatchObject({ copies: 1 });
  serve('"2"', copy);
  expect(await after(DAY, id)).toMatchObject({ copies: 2 });
  expect(await after(DAY, id)).toMatchObject({ copies: 2 });
});

test("a feed's new and changed entries are fetched, and the others are not", async () => {
  const feed = (...items: string[]) =>
    `<rss><channel>${items.map((item) => `<item>${item}</item>`).join('')}</channel></rss>`;
  const site = await startSite({
    '/feed': feed('<link>/1</link>'),
    '/1': showing('/a.jpg'),
    '/2': '<div id="app"></div><script src="/app.js"></script>',
    '/a.jpg': copy,
  });
  const { id, kind } = await watch(`${site.origin}/feed`);
  expect(kind).toBe('feed');

  site.requests.length = 0;
  site.routes['/feed'] = feed('<link>/2</link><enclosure url="/a.jpg"/>', '<link>/1</link>');
  expect(await after(DAY, id)).toMatchObject({ pages: { total: 3, waiting: 0, withProblems: 1 }, copies: 2 });
  expect(site.paths()).toEqual(['/robots.txt', '/feed', '/2', '/a.jpg']);
  expect(await foundAt(site.origin)).toEqual(['/1', '/2']);

  site.requests.length = 0;
  site.routes['/feed'] = feed('<link>/1</link><pubDate>2030-01-01</pubDate>');
  await after(DAY, id);
  expect(site.paths()).toEqual(['/robots.txt', '/feed', '/1', '/a.jpg']);
});

test("an entry whose media met this server's own limit is fetched again at the next check", async () => {
  const site = await startSite({
    '/feed': '<rss><item><link>/1</link></item></rss>',
    '/1': '<img src=/other.jpg><img src=/moved.jpg>',
    '/other.jpg': await painting(2),
    '/a.jpg': copy,
  });
  const take = vi.spyOn(server.services.limiter, 'take');
  onTestFinished(() => take.mockRestore());
  site.routes['/moved.jpg'] = async (response) => {
    await vi.waitUntil(() => site.paths().includes('/other.jpg'), 10_000);
    take.mockResolvedValueOnce(1000);
    response.writeHead(302, { location: '/a.jpg' }).end();
  };
  const { id, ...first } = await watch(`${site.origin}/feed`);
  expect(first).toMatchObject({ copies: 0, problems: [{ code: 'rate-limited' }] });

  site.routes['/moved.jpg'] = redirect('/a.jpg');
  expect(await after(DAY, id)).toMatchObject({ copies: 1, problems: [] });
});

test('a check that is under way rests while its account is disabled', async () => {
  const site = await startSite({
    '/robots.txt': 'User-agent: *\nCrawl-delay: 120',
    '/feed': '<rss><item><link>/a.jpg</link></item></rss>',
    '/a.jpg': copy,
  });
  const [operator, watcher] = [await appointOperator(server), await signUp(server)];
  await watcher.watches.create({ url: `${site.origin}/feed` });
  await server.settle();

  await operator.operator.disableAccount(watcher.userId, { reason: 'Abuse' });
  server.advanceClock(2 * MINUTE);
  await server.settle();
  expect(site.paths()).not.toContain('/a.jpg');

  await operator.operator.enableAccount(watcher.userId);
  server.advanceClock(5 * MINUTE);
  await server.settle();
  expect(site.paths()).toContain('/a.jpg');
  await operator.operator.disableAccount(watcher.userId, { reason: 'Abuse' });
});

test('a list whose addresses are too long together is refused', async () => {
  const path = `/${'a'.repeat(1500)}/feed`;
  const site = await startSite({ [path]: `<urlset>${'<url><loc>a</loc></url>'.repeat(40_000)}</urlset>` });
  expect(await watch(site.origin + path)).toMatchObject({ problems: [{ code: 'too-large' }] });
});

test('robots.txt holds for pages, redirects and media, with its delay', async () => {
  const urls = ['/private/1', '/moved', '/2', '/3'].map((path) => `<url><loc>${path}</loc></url>`);
  const site = await startSite({
    '/robots.txt': '\uFEFFUser-agent: licet\nDisallow: /private\nCrawl-delay: 120\n\nUser-agent: *\nDisallow: /',
    '/sitemap.xml': '<sitemapindex><sitemap><loc>/posts.xml.gz</loc></sitemap></sitemapindex>',
    '/posts.xml.gz': gzipSync(`<urlset>${urls.join('')}</urlset>`),
    '/moved': redirect('/private/2'),
    '/2': showing('/private/a.jpg'),
    '/3': showing('/a.jpg'),
    '/a.jpg': copy,
  });
  let sitemap = await watch(`${site.origin}/sitemap.xml`);
  for (const waiting of [4, 3, 2, 1]) {
    expect(sitemap).toMatchObject({ kind: 'sitemap', status: 'Checking', pages: { waiting } });
    sitemap = await after(2 * MINUTE, sitemap.id);
  }
  expect(sitemap).toMatchObject({ status: 'Incomplete', copies: 1, pages: { withProblems: 3 } });
  expect(site.paths().filter((path) => path.includes('private'))).toEqual([]);
  expect(await foundAt(site.origin)).toEqual(['/3']);
});

test.each([
  [503, 'site-error', ['/robots.txt']],
  [429, 'site-error', ['/robots.txt']],
  [403, 'dead-link', ['/robots.txt', '/gone']],
])('when robots.txt answers %i, the problem is %s', async (status, code, paths) => {
  const site = await startSite({ '/robots.txt': respond(status) });
  expect(await watch(`${site.origin}/gone`)).toMatchObject({ status: 'Incomplete', problems: [{ code }] });
  expect(site.paths()).toEqual(paths);
});

test('an address that cannot be watched is refused, also when a feed names it', async () => {
  for (const url of [
    'javascript:alert(1)',
    'example.com',
    'http://127.0.0.2/',
    'https://a.invalid/\nhttps://b.invalid/',
  ]) {
    expect(await refusedWith(owner.watches.create({ url }))).toBe('400 invalid-request');
  }
  const site = await startSite({});
  const items = [`http://127.0.0.2:${site.port}/`, 'javascript:alert(1)'].map(
    (url) => `<item><link>${url}</link></item>`,
  );
  site.routes['/feed'] = `<rss>${items.join('')}</rss>`;
  expect(await watch(`${site.origin}/feed`)).toMatchObject({
    pages: { total: 1 },
    problems: [{ code: 'address-refused' }],
  });
  expect(await refusedWith(owner.watches.create({ url: ` ${site.origin}/feed#top` }))).toBe('409 already-exists');
});
