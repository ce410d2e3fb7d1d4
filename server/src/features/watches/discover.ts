// Reads a watched address, and says which pages it leads to.
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Schema } from '../../platform/api';
import { SECOND } from '../../platform/clock';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { oneLine, truncate } from '../../platform/text';
import { decodeDocument } from '../web-media/decode-document';
import { fetchStream, tooLarge } from '../web-media/fetch-bounded';
import { type Entry, formatOf, type Listing, readListing } from './listing';
import { robotsAllow } from './robots';

const MOST_PAGES = 2000;
export const MOST_URL_LENGTH = 2000;
const MOST_SITEMAPS = 10;
const LISTING_BYTES = 50e6;
const SNIFFED_BYTES = 4096;

interface ListedPage {
  url: string;
  /** For a medium, the page that it belongs to. */
  placeUrl: string | null;
  title: string | null;
  stamp: string;
}

export interface Discovery {
  kind: Schema<'WatchKind'>;
  /** The newest first. */
  pages: ListedPage[];
  /** Why there may be more. */
  shortfall?: Problem;
}

export const onePage = (url: string): Discovery => ({
  kind: 'page',
  pages: [{ url, placeUrl: null, title: null, stamp: '' }],
});

export async function discover(services: Services, url: string): Promise<Discovery> {
  const listing = await fetchListing(services, url);
  if (!listing) return onePage(url);
  const { entries, shortfall } = listing.isIndex
    ? await followIndex(services, listing)
    : { ...listing, shortfall: undefined };
  const pages = new Map<string, ListedPage>();
  for (const entry of newestFirst(entries)) {
    if (pages.size > MOST_PAGES) break;
    for (const page of pagesOf(entry)) if (!pages.has(page.url)) pages.set(page.url, page);
  }
  if (pages.size === 0) throw shortfall ?? new Problem('no-media', `This ${listing.kind} lists no pages.`);
  const tooMany = new Problem('limit-reached', `Only the newest ${MOST_PAGES} of its addresses are watched.`);
  return {
    kind: listing.kind,
    pages: [...pages.values()].slice(0, MOST_PAGES),
    shortfall: pages.size > MOST_PAGES ? tooMany : shortfall,
  };
}

async function followIndex(services: Services, index: Listing): Promise<{ entries: Entry[]; shortfall?: Problem }> {
  const sitemaps = newestFirst(index.entries).flatMap(({ page }) => page ?? []);
  const tooMany = `Only the newest ${MOST_SITEMAPS} of its ${sitemaps.length} sitemaps are read.`;
  let shortfall = sitemaps.length > MOST_SITEMAPS ? new Problem('limit-reached', tooMany) : undefined;
  const entries: Entry[] = [];
  for (const url of sitemaps.slice(0, MOST_SITEMAPS)) {
    try {
      const sitemap = await fetchListing(services, url);
      if (!sitemap || sitemap.isIndex) throw new Problem('no-media', 'It is no list of pages.');
      entries.push(...newestFirst(sitemap.entries).slice(0, MOST_PAGES + 1));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      shortfall = new Problem(error.code, `One of its sitemaps could not be read. ${error.message}`);
    }
  }
  return { entries, shortfall };
}

/** Stops after the first bytes of anything else. The entries' addresses are made absolute. */
async function fetchListing(services: Services, address: string): Promise<Listing | undefined> {
  const mayFetch = (url: string): Promise<boolean> => robotsAllow(services, url);
  const { url, headers, body } = await fetchStream(services, address, {
    maxBytes: Infinity,
    timeoutMs: 15 * SECOND,
    mayFetch,
  });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    const hadBeginning = size >= SNIFFED_BYTES;
    chunks.push(chunk);
    size += chunk.length;
    if (!hadBeginning && size >= SNIFFED_BYTES && !mayBeListing(Buffer.concat(chunks))) return undefined;
    if (size > LISTING_BYTES) throw tooLarge(LISTING_BYTES);
  }
  const listing = await readListing(decodeDocument(await unpacked(Buffer.concat(chunks)), headers['content-type']));
  let room = LISTING_BYTES;
  const absolute = (written: string = ''): string | undefined => {
    const parsed = written ? URL.parse(written, url) : null;
    // Each relative address repeats the list's own, which may be long.
    room -= parsed?.href.length ?? 0;
    if (room < 0) throw tooLarge(LISTING_BYTES);
    const isUsable = parsed && /^https?:$/.test(parsed.protocol) && parsed.href.length <= MOST_URL_LENGTH;
    return isUsable ? parsed.href : undefined;
  };
  for (const entry of listing?.entries ?? []) {
    entry.page = absolute(entry.page);
    entry.media = entry.media.flatMap((medium) => absolute(medium) ?? []);
  }
  return listing;
}

const isGzip = (bytes: Buffer): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

function mayBeListing(beginning: Buffer): boolean {
  return isGzip(beginning) || formatOf(decodeDocument(beginning.subarray(0, SNIFFED_BYTES))) !== undefined;
}

async function unpacked(bytes: Buffer): Promise<Buffer> {
  if (!isGzip(bytes)) return bytes;
  return promisify(gunzip)(bytes, { maxOutputLength: LISTING_BYTES }).catch((error: unknown) => {
    throw error instanceof RangeError ? tooLarge(LISTING_BYTES) : new Problem('site-error', 'The file is damaged.');
  });
}

function newestFirst(entries: Entry[]): Entry[] {
  return entries
    .map((entry) => ({ entry, time: Date.parse(entry.stamp ?? '') || 0 }))
    .sort((a, b) => b.time - a.time)
    .map(({ entry }) => entry);
}

/** Its media are checked beside its page, which may show them only by JavaScript. */
function pagesOf({ page, media, ...entry }: Entry): ListedPage[] {
  const title = truncate(oneLine(entry.title ?? ''), 200) || null;
  const shared = { title, stamp: (entry.stamp ?? '').replace(/[^ -~]/g, '').slice(0, 64) };
  return [
    ...(page ? [{ ...shared, url: page, placeUrl: null }] : []),
    ...media.map((url) => ({ ...shared, url, placeUrl: page ?? null })),
  ];
}
