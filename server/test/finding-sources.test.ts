import sharp from 'sharp';
import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import type { Asset } from '@licet/sdk';
import { writeXlsxSheet } from '../../common/spreadsheets/write-table';
import { publish, submit } from './support/deals';
import { fileOf } from './support/files';
import { type Person, signUp } from './support/people';
import { painting } from './support/pictures';
import { useServer } from './support/server';
import { respond, startSite } from './support/site';

const server = useServer({ env: { LICET_MATCHING: 'on', LICET_OUTBOUND_ALLOW: '127.0.0.1' } });
let owner: Person;
let harbour: Asset;
let copy: Buffer;

beforeAll(async () => {
  owner = await signUp(server);
  harbour = await submit(server, owner, fileOf(await painting(1), 'original.jpg'), { title: 'Harbour, at dawn' });
  await publish(server, owner, { title: 'Café', externalId: 'SKU-7' });
  for (const title of ['Twin', 'Twin']) await publish(server, owner, { title });
  copy = await sharp(await painting(1))
    .resize(400)
    .flop()
    .jpeg()
    .toBuffer();
});
beforeEach(async () => {
  for (const { id } of await listed()) await owner.findings.delete(id);
});

const listed = async () => (await owner.findings.list({ count: 100, status: ['Open', 'Dismissed'] })).results;
const upload = async (content: string | Buffer, name = 'findings.csv', person = owner) =>
  (await person.files.upload(fileOf(Buffer.from(content), name))).path;

describe('a scan', () => {
  it('records a copy on a page once, however often and in however many sizes it is seen', async () => {
    const site = await startSite({
      '/shop': '<title>Mugs</title><img src="a.jpg"><img src="b.jpg"><img src="c.jpg">',
      '/a.jpg': copy,
      '/b.jpg': await sharp(copy).resize(300).toBuffer(),
      '/c.jpg': await painting(2),
    });
    const first = await owner.findings.scan({ url: `${site.origin}/shop` });
    expect(first).toMatchObject({ created: 1, searched: 3, unsearched: 0, possible: [] });
    expect(first.findings).toMatchObject([
      {
        title: 'Mugs',
        source: 'Scan',
        assets: [{ id: harbour.id }],
        evidence: { isStored: true },
        isAuthorized: false,
      },
    ]);
    const again = await owner.findings.scan({ url: `${site.origin}/shop` });
    expect(again).toMatchObject({ created: 0, findings: [{ id: first.findings[0].id }] });
  });

  it('records an uploaded file at the address given for it, which it does not fetch', async () => {
    const site = await startSite({});
    const { findings } = await owner.findings.scan({
      path: await upload(copy, 'shot.jpg'),
      url: `${site.origin}/post`,
    });
    expect(findings).toMatchObject([{ url: `${site.origin}/post`, evidence: { filename: 'shot.jpg' } }]);
    expect(site.paths()).toEqual([]);
  });

  it('measures a score that no typed one replaces', async () => {
    const url = 'https://example.com/post';
    const [{ id, assets }] = (await owner.findings.scan({ path: await upload(copy, 'shot.jpg'), url })).findings;
    const typed = [{ id: harbour.id, confidenceScore: 0.5 }];
    await expect(owner.findings.update(id, { assets: typed })).rejects.toThrow('measured this score');
    expect((await owner.findings.create({ url, assets: typed })).assets).toMatchObject([
      { confidenceScore: assets[0].confidenceScore },
    ]);
  });

  it("looks only for the caller's own assets", async () => {
    const other = await signUp(server);
    const scan = await other.findings.scan({ path: await upload(copy, 'shot.jpg', other) });
    expect(scan).toMatchObject({ findings: [], possible: [], searched: 1 });
  });

  it('never says "nothing found" of what it could not see', async () => {
    const site = await startSite({
      '/wall': respond(403),
      '/words': '<p>Only words',
      '/part': '<img src="/c.jpg"><img src="/wall">',
      '/c.jpg': await painting(2),
    });
    const causes = { gone: 'dead-link', wall: 'login-required', words: 'no-media', part: 'partly-searched' };
    for (const [path, code] of Object.entries(causes)) {
      await expect(owner.findings.scan({ url: `${site.origin}/${path}` })).rejects.toMatchObject({ code });
    }
    await expect(owner.findings.scan({ path: await upload('words', 'a.txt') })).rejects.toMatchObject({
      code: 'file-type',
    });
    await expect(owner.findings.scan({})).rejects.toMatchObject({ code: 'invalid-request' });
  });
});

describe('an import', () => {
  const HEADINGS = ['Link', 'Asset', 'Platform', 'Score', 'Views', 'Date', 'Notes'];
  const ROWS = [
    ['https://example.com/a', 'Harbour, at dawn', 'Tik Tok', '97%', '8,926', '25/03/2025', 'x'],
    ['example.com/b', 'SKU-7 | harbour, at dawn', 'X; Etsy', '0,9 | ８E-01', '1.2K', '03/04/2025', ''],
    ['http://www.example.com/a/?utm_source=x', 'Harbour, at dawn', '', '', '', '2025-05-01', ''],
  ];
  const text = (separator: string, end = '\n') =>
    [HEADINGS, ...ROWS].map((cells) => cells.map((cell) => `"${cell}"`).join(separator) + end).join('');

  it.each([
    ['plain CSV', () => text(',')],
    ['semicolons, CRLF and a byte-order mark', () => `\ufeff${text(';', '\r\n')}`],
    ['UTF-16 with tabs, under a title', () => Buffer.from(`\ufeffMarch\n\n${text('\t')}`, 'utf16le')],
    ['a workbook', () => writeXlsxSheet('Copies', HEADINGS, ROWS)],
  ])('reads %s, and changes nothing the second time', async (_, content) => {
    const path = await upload(await content());
    const counts = { created: 2, updated: 0, unchanged: 0, rejected: 0 };
    expect(await owner.findings.previewImport({ path })).toMatchObject({ counts, unreadColumns: ['Notes'] });
    expect(await listed()).toEqual([]);

    expect(await owner.findings.import({ path })).toMatchObject({ counts });
    expect(await listed()).toMatchObject([
      {
        url: 'http://example.com/b',
        source: 'Import',
        platforms: ['TWITTER', 'OTHER'],
        impressions: 1200,
        firstSeenAt: '2025-04-03T00:00:00.000Z',
        assets: [
          { title: 'Café', confidenceScore: 0.9 },
          { id: harbour.id, confidenceScore: 0.8 },
        ],
      },
      {
        platforms: ['TIKTOK'],
        impressions: 8926,
        firstSeenAt: '2025-03-25T00:00:00.000Z',
        lastSeenAt: '2025-05-01T00:00:00.000Z',
        assets: [{ confidenceScore: 0.97 }],
      },
    ]);
    expect((await owner.findings.import({ path })).counts).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
  });

  it('names each bad row and column, and imports nothing unless told to skip them', async () => {
    const path = await upload(
      [
        'URL,Asset,Impressions,First seen,Score',
        'example.com/good,Café,1.000,,',
        'javascript:alert(1),Café,,,',
        ',Café,,,',
        'example.com/1,Nobody,,,',
        'example.com/2,Twin,,,',
        'example.com/3,Café,-4,,',
        'example.com/4,Café,,03/04/2025,',
        'example.com/5,Café,,2099-01-01,',
        'example.com/6,Café,,,101',
        'example.com/7,Café,1,000,,0.5',
      ].join('\n'),
    );
    const { rejected } = await owner.findings.previewImport({ path });
    expect(rejected.map(({ row, column, code }) => [row, column, code])).toEqual([
      [3, 'URL', 'invalid-value'],
      [4, 'URL', 'missing-value'],
      [5, 'Asset', 'unknown-asset'],
      [6, 'Asset', 'ambiguous-asset'],
      [7, 'Impressions', 'invalid-value'],
      [8, 'First seen', 'ambiguous-date'],
      [9, 'First seen', 'invalid-value'],
      [10, 'Score', 'invalid-value'],
      [11, undefined, 'extra-cells'],
    ]);
    await expect(owner.findings.import({ path })).rejects.toThrow(/9 rows are bad.*Row 3, URL/);
    expect(await listed()).toEqual([]);

    await owner.findings.import({ path, skipRejected: true, dateOrder: 'mdy' });
    expect(await listed()).toMatchObject([{ impressions: 1000 }, { firstSeenAt: '2025-03-04T00:00:00.000Z' }]);
  });

  it('says which column a file lacks', async () => {
    const path = await upload('Link,Views\nexample.com,4\n');
    await expect(owner.findings.previewImport({ path })).rejects.toThrow('needs a column "Asset". It has: Link, Views');
  });

  it('takes back an export unchanged', async () => {
    await owner.findings.import({ path: await upload(text(',')) });
    await owner.findings.scan({ path: await upload(copy, 'shot.jpg') });
    const { id } = await owner.findings.create({
      url: 'example.com/c',
      title: '=SUM(A1)',
      assets: [{ id: harbour.id }],
    });
    await owner.findings.dismiss(id);

    const { url } = await owner.findings.getCsvLink({ status: ['Open', 'Dismissed'] });
    const path = await upload(Buffer.from(await (await fetch(url)).arrayBuffer()));
    expect((await owner.findings.import({ path })).counts).toEqual({
      created: 0,
      updated: 0,
      unchanged: 4,
      rejected: 0,
    });
  });
});
