import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeDocument } from '../web-media/decode-document';
import { readListing } from './listing';

const post = { page: 'https://example.com/a?b=1&c=2', title: 'Café', stamp: '2027-03-01', media: ['/a.jpg'] };
const link = 'https://example.com/a?b=1&amp;c=2';

const feeds = {
  RSS: `<rss xmlns:atom="x"><channel><title>Site</title><link>https://example.com/</link>
    <image><url>/logo.png</url></image>
    <item><title><![CDATA[Café]]></title><link>
      ${link}
    </link><pubDate>2027-03-01</pubDate><enclosure url="/a.jpg" type="image/jpeg"/></item></channel></rss>`,
  'RSS with only a permalink': `<!-- <html> --><rss><channel><item><title>Café</title><guid>${link}</guid>
    <pubDate>2027-03-01</pubDate><media:content url="/a.jpg"><media:title>Other</media:title></media:content></item></channel></rss>`,
  'RSS 1.0': `<rdf:RDF><item><title>Café</title><link>${link}</link><dc:date>2027-03-01</dc:date>
    <media:thumbnail url="/a.jpg"/></item></rdf:RDF>`,
  Atom: `<feed><link href="/"/><entry><title>Café</title><link rel="replies" href="/r"/><link href="${link}"/>
    <published>2020-01-01</published><updated>2027-03-01</updated><link rel="enclosure" href="/a.jpg"/></entry></feed>`,
};

test.each(Object.entries(feeds))('%s gives the same entry in each encoding', async (_name, xml) => {
  for (const encoding of ['UTF-8', 'ISO-8859-1', 'UTF-16']) {
    const declared = `<?xml version="1.0" encoding="${encoding}"?>\r\n${xml}`;
    const bytes = iconv.encode(declared, encoding, { addBOM: encoding.startsWith('UTF') });
    expect(await readListing(decodeDocument(bytes))).toEqual({ kind: 'feed', isIndex: false, entries: [post] });
  }
  const undeclared = iconv.encode(xml, 'macintosh');
  expect((await readListing(decodeDocument(undeclared, 'text/xml; charset=macintosh')))?.entries).toEqual([post]);
});

test('JSON feeds, and sitemaps as XML, as an index and as lines', async () => {
  const item = { url: post.page, title: 'Café', date_published: post.stamp, image: '/a.jpg' };
  const json = JSON.stringify({ version: 'https://jsonfeed.org/version/1.1', items: [item] });
  expect((await readListing(json))?.entries).toEqual([post]);
  expect(
    await readListing(`<urlset><url><loc>${link}</loc><lastmod>2027-03-01</lastmod><xhtml:link hreflang="de" href="/de"/>
      <image:image><image:loc>/a.jpg</image:loc></image:image></url></urlset>`),
  ).toEqual({ kind: 'sitemap', isIndex: false, entries: [{ ...post, title: undefined }] });
  expect(await readListing('<sitemapindex><sitemap><loc>/1.xml</loc></sitemap></sitemapindex>')).toMatchObject({
    isIndex: true,
    entries: [{ page: '/1.xml' }],
  });
  expect((await readListing('https://example.com/1\r\nhttps://example.com/2\n'))?.entries).toHaveLength(2);
});

test('a page or other JSON is no listing, and a feed cut off anywhere gives no more than its entries', async () => {
  for (const text of ['<!doctype html><html><feed></feed>', '{"items":[]}', '{', '']) {
    expect(await readListing(text)).toBeUndefined();
  }
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.values(feeds)), fc.nat(400), async (xml, length) => {
      expect((await readListing(xml.slice(0, length)))?.entries.length ?? 0).toBeLessThanOrEqual(1);
    }),
    { seed: 8 },
  );
});

test.each([
  ['lines', `https://example.com/\n${'a\n'.repeat(600_000)}`],
  ['entries', `<urlset>${'<url/>'.repeat(600_000)}`],
  ['media of one entry', `<rss><item>${'<content url="a"/>'.repeat(600_000)}`],
  ['JSON values', `{"version":"jsonfeed.org","items":[${'{},'.repeat(600_000)}{}]}`],
])('a list with more %s than memory should hold is refused', async (_name, text) => {
  await expect(readListing(text)).rejects.toMatchObject({ code: 'too-large' });
});
