// The addresses in a feed or a sitemap. Pure.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Parser } from 'htmlparser2';
import { z } from 'zod';
import { Problem } from '../../platform/problems';

const CHUNK = 32_768;
const DEEPEST = 100;
/** Ten for each entry of a full sitemap. A few bytes can make one, and each takes far more in memory. */
const MOST_PARTS = 500_000;
const ROOTS = new Map<string, Listing['kind']>([
  ['rss', 'feed'],
  ['feed', 'feed'],
  ['rdf', 'feed'],
  ['urlset', 'sitemap'],
  ['sitemapindex', 'sitemap'],
]);
const ENTRIES = ['item', 'entry', 'url', 'sitemap'];
const STAMPS = ['lastmod', 'updated', 'pubdate', 'published', 'date'];

/** The addresses are as they were written, and may be relative. */
export interface Entry {
  page?: string;
  title?: string;
  stamp?: string;
  media: string[];
}

export interface Listing {
  kind: 'feed' | 'sitemap';
  /** Whether its entries are more sitemaps. */
  isIndex: boolean;
  entries: Entry[];
}

const localName = (tag: string): string => tag.slice(tag.indexOf(':') + 1).toLowerCase();

/** By how a text begins. Servers label feeds as anything. */
export function formatOf(beginning: string): 'xml' | 'json' | 'lines' | undefined {
  const text = beginning.trimStart();
  if (/^https?:\/\/\S+\s*(\n|$)/i.test(text)) return 'lines';
  if (text.startsWith('{')) return 'json';
  const root = /<([a-z][\w:.-]*)/i.exec(text.replace(/<!--[^]*?-->/g, ''))?.[1];
  return ROOTS.has(localName(root ?? '')) ? 'xml' : undefined;
}

/** Undefined if the text is neither a feed nor a sitemap. */
export async function readListing(text: string): Promise<Listing | undefined> {
  const format = formatOf(text.slice(0, 4096));
  if (format === 'xml') return readXml(text);
  if (format === 'json') return readJsonFeed(text);
  if (!format) return undefined;
  return { kind: 'sitemap', isIndex: false, entries: partsOf(text, /\S+/g).map((page) => ({ page, media: [] })) };
}

function assertFewEnough(parts: number): void {
  if (parts > MOST_PARTS) throw new Problem('too-large', 'This list has too many entries to be read.');
}

function partsOf(text: string, pattern: RegExp): string[] {
  const parts: string[] = [];
  for (const [part] of text.matchAll(pattern)) assertFewEnough(parts.push(part));
  return parts;
}

const jsonFeed = z.object({
  version: z.string().includes('jsonfeed.org'),
  items: z.array(
    z
      .object({
        url: z.string(),
        title: z.string(),
        image: z.string(),
        date_modified: z.string(),
        date_published: z.string(),
        attachments: z.array(z.object({ url: z.string() })),
      })
      .partial()
      .catch({}),
  ),
});

function readJsonFeed(text: string): Listing | undefined {
  // It is parsed all at once, so its values are counted first, by the marks that come before them.
  partsOf(text, /[,[{]/g);
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return undefined;
  }
  const entries = jsonFeed.safeParse(parsed).data?.items.map(({ url, title, image, attachments = [], ...dates }) => ({
    page: url,
    title,
    stamp: dates.date_modified ?? dates.date_published,
    media: [...(image ? [image] : []), ...attachments.map((attachment) => attachment.url)],
  }));
  return entries && { kind: 'feed', isIndex: false, entries };
}

async function readXml(text: string): Promise<Listing | undefined> {
  const entries: Entry[] = [];
  const open: string[] = [];
  let root: string | undefined;
  let current: { entry: Entry; depth: number } | undefined;
  let content = '';
  let parts = 0;

  const parser = new Parser(
    {
      onopentag(tag, attributes): void {
        const name = localName(tag);
        root ??= name;
        open.push(name);
        content = '';
        if (current) noteAttributes(current.entry, name, attributes);
        else if (ENTRIES.includes(name) && open.at(-2) !== 'image')
          current = { entry: { media: [] }, depth: open.length };
      },
      ontext: (part): void => void (content += part),
      onclosetag(): void {
        const depth = open.length;
        const name = open.pop() ?? '';
        if (!current) return;
        if (depth > current.depth) noteText(current.entry, name, content.trim(), depth === current.depth + 1);
        else {
          entries.push(current.entry);
          parts += 1 + current.entry.media.length;
          current = undefined;
        }
      },
    },
    { xmlMode: true },
  );
  for (let at = 0; at < text.length && open.length < DEEPEST; at += CHUNK) {
    parser.write(text.slice(at, at + CHUNK));
    assertFewEnough(parts + (current?.entry.media.length ?? 0));
    // Other requests are served meanwhile.
    await nextTurn();
  }
  parser.end();
  const kind = ROOTS.get(root ?? '');
  return kind && { kind, isIndex: root === 'sitemapindex', entries };
}

function noteAttributes(entry: Entry, name: string, attributes: Partial<Record<string, string>>): void {
  const { href, url, rel = 'alternate', type = '', hreflang } = attributes;
  if (name === 'link' && href && rel === 'alternate' && !hreflang) entry.page ??= href;
  if (name === 'link' && href && rel === 'enclosure') entry.media.push(href);
  const isPlayer = /flash|html/.test(type);
  if (['enclosure', 'content', 'thumbnail'].includes(name) && url && !isPlayer) entry.media.push(url);
}

function noteText(entry: Entry, name: string, text: string, isChild: boolean): void {
  if (!text) return;
  if (!isChild) {
    if (['loc', 'content_loc', 'thumbnail_loc'].includes(name)) entry.media.push(text);
  } else if (name === 'loc' || name === 'link') entry.page = text;
  else if (name === 'guid' && /^https?:/i.test(text)) entry.page ??= text;
  else if (name === 'title') entry.title ??= text;
  else if (name === 'updated' || (STAMPS.includes(name) && !entry.stamp)) entry.stamp = text;
}
