import { readFile } from 'node:fs/promises';
import pMap from 'p-map';
import sharp from 'sharp';
import { SECOND } from '../../platform/clock';
import { type ErrorCode, Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { withScratchFile } from '../files/scratch-file';
import { type Download, download } from './download';
import { type Conditions, conditionsOf, type FetchOptions, fetchStream } from './fetch-bounded';
import { type Page, readPage } from './read-page';
import { assertNoLoginWall, noMedia } from './walls';

const WEB_LIMITS = {
  pageBytes: 5e6,
  mediumBytes: 100e6,
  /** Of one page. */
  media: 50,
  /** For one download. */
  fetchMs: 15 * SECOND,
  /** Nothing is begun after this, since a person is waiting for the answer. */
  totalMs: 22 * SECOND,
};

const AT_ONCE = 4;
/** Below this, a picture on a page is a spacer or counts visitors. */
const LEAST_SIDE = 16;
const MEDIA_TYPE = /^(image|audio|video)\/|^application\/ogg/;
/** The other formats of assets. They match by their bytes, when an address leads straight to one. */
const ASSET_TYPES = ['zip', 'glb'];
/** It is damaged, too long, or a recording on a server without ffmpeg. */
const UNREADABLE: ErrorCode[] = ['file-type', 'too-large', 'wrong-state'];

interface WebPage {
  /** After any redirects. */
  url: string;
  /** Empty if it has none. */
  title: string;
}

export interface WebMedium {
  /** A scratch file, which is gone once the callback has ended. */
  path: string;
  /** As the page or the caller gave it, before any redirects. The page's own, for a `data:` URI. */
  url: string;
  /** Undefined if the address led straight to the medium. */
  page: WebPage | undefined;
  mime: string;
  sha256: string;
  byteSize: number;
  /** For `conditionsFor` at a later visit, if the site can tell whether it has changed. */
  conditions?: Conditions;
}

export interface VisitOptions extends Pick<FetchOptions, 'mayFetch'> {
  /** Those of a medium that need not be handed over again unless it has changed. */
  conditionsFor?: (url: string) => Conditions | undefined;
  limits?: Partial<typeof WEB_LIMITS>;
}

export interface Visit {
  page: WebPage | undefined;
  /** How many media the callback took. */
  visited: number;
  /** The media that their site said had not changed. */
  unchanged: string[];
  failed: { url: string; code: ErrorCode; message: string }[];
  /** The media that the count or the time did not reach. */
  beyondLimit: string[];
}

/** It is called for one medium at a time. A Problem with one of the `UNREADABLE` codes fails only that medium of a page. */
export type MediumVisitor = (medium: WebMedium) => Promise<void>;

interface Trip extends VisitOptions {
  services: Services;
  limits: typeof WEB_LIMITS;
  deadline: number;
  visitor: MediumVisitor;
}

/** Hands over each medium that an address leads to. If it leads to none, that is a Problem which says why. */
export function visitMedia(
  services: Services,
  url: string,
  visitor: MediumVisitor,
  options: VisitOptions = {},
): Promise<Visit> {
  const limits = { ...WEB_LIMITS, ...options.limits };
  return visitAddress({ ...options, services, limits, visitor, deadline: performance.now() + limits.totalMs }, url);
}

function visitAddress(trip: Trip, url: string, askedFor?: string): Promise<Visit> {
  return withScratchFile(trip.services, async (path) => {
    const fetched = await fetchTo(trip, url, path);
    const alone = { page: undefined, visited: 0, unchanged: [], failed: [], beyondLimit: [] };
    if (!fetched) return { ...alone, unchanged: [url] };
    const { type, arrivedAt, contentType, ...file } = fetched;
    if (type) {
      if (!MEDIA_TYPE.test(type.mime) && !ASSET_TYPES.includes(type.ext)) throw notMedia(type);
      await trip.visitor({ ...file, path, url, page: undefined, mime: type.mime });
      return { ...alone, visited: 1 };
    }

    const bytes = await readFile(path);
    if (!bytes.includes('<')) throw notMedia(type);
    const page = await readPage(bytes, arrivedAt, contentType);
    assertNoLoginWall(page, askedFor ?? url, arrivedAt);
    if (page.refreshesTo && page.media.length === 0 && !askedFor) return visitAddress(trip, page.refreshesTo, url);
    const visit = await visitPage(trip, page, { url: arrivedAt, title: page.title });
    if (visit.visited + visit.unchanged.length > 0) return visit;
    // The page is not at fault for these, so the caller should not be told that it is empty.
    const passing = visit.failed.find(({ code }) => code === 'rate-limited');
    if (passing) throw new Problem(passing.code, passing.message);
    if (visit.failed.length === 0 && visit.beyondLimit.length > 0 && performance.now() > trip.deadline) {
      throw new Problem('too-slow', 'The page took so long that no time was left for its media.');
    }
    throw noMedia(page, visit.failed[0]?.message);
  });
}

async function visitPage(trip: Trip, { media }: Page, page: WebPage): Promise<Visit> {
  const visit: Visit = { page, visited: 0, unchanged: [], failed: [], beyondLimit: [] };
  const hashes = new Set<string>();
  const nameOf = (source: string): string => (source.startsWith('data:') ? page.url : source);
  let begun = 0;
  let turn: Promise<unknown> = Promise.resolve();
  let fault: { error: unknown } | undefined;

  async function handOver(medium: WebMedium): Promise<void> {
    if (fault || hashes.has(medium.sha256)) return;
    if (performance.now() > trip.deadline) return void visit.beyondLimit.push(medium.url);
    hashes.add(medium.sha256);
    try {
      await trip.visitor(medium);
      visit.visited++;
    } catch (error) {
      if (!(error instanceof Problem && UNREADABLE.includes(error.code))) fault = { error };
      throw error;
    }
  }

  function take(source: string): Promise<void> {
    return withScratchFile(trip.services, async (path) => {
      const file: (Download & Pick<WebMedium, 'conditions'>) | undefined = source.startsWith('data:')
        ? await download([readDataUri(source)], path, Infinity)
        : await fetchTo(trip, source, path, { referer: `${new URL(page.url).origin}/` });
      if (!file) return void visit.unchanged.push(source);
      const { type, sha256, byteSize, conditions } = file;
      if (!type || !MEDIA_TYPE.test(type.mime)) throw notMedia(type);
      if (type.mime.startsWith('image/') && (await isSpeck(path))) return;
      const medium = { path, url: nameOf(source), page, mime: type.mime, sha256, byteSize, conditions };
      const handed = turn.then(() => handOver(medium));
      turn = handed.catch(() => undefined);
      await handed;
    });
  }

  async function takeFirstThatWorks(sources: string[]): Promise<void> {
    const [first = ''] = sources;
    if (begun++ >= trip.limits.media || performance.now() > trip.deadline) {
      return void visit.beyondLimit.push(nameOf(first));
    }
    let failure: Problem | undefined;
    for (const source of sources) {
      try {
        await take(source);
        return;
      } catch (error) {
        if (fault || !(error instanceof Problem)) throw error;
        failure ??= error;
      }
    }
    if (failure) visit.failed.push({ url: nameOf(first), code: failure.code, message: failure.message });
  }

  // Every download is waited for, so that no scratch file or callback outlives the call.
  await pMap(
    media,
    async ({ urls }) => {
      if (!fault) await takeFirstThatWorks(urls).catch((error: unknown) => (fault ??= { error }));
    },
    { concurrency: AT_ONCE },
  );
  if (fault) throw fault.error;
  return visit;
}

interface Arrived extends Download, Pick<WebMedium, 'conditions'> {
  arrivedAt: string;
  contentType: string | undefined;
}

/** Undefined if it has not changed. */
async function fetchTo(
  { services, limits, deadline, mayFetch, conditionsFor }: Trip,
  url: string,
  path: string,
  headers?: Record<string, string>,
): Promise<Arrived | undefined> {
  const timeoutMs = Math.max(1, Math.min(limits.fetchMs, deadline - performance.now()));
  const conditions = conditionsFor?.(url);
  const options = { maxBytes: limits.mediumBytes, timeoutMs, mayFetch, headers, conditions };
  const answer = await fetchStream(services, url, options);
  const file = await download(answer.body, path, limits.pageBytes);
  if (conditions && answer.status === 304) return undefined;
  return {
    ...file,
    arrivedAt: answer.url,
    contentType: answer.headers['content-type'],
    conditions: answer.url === url ? conditionsOf(answer) : undefined,
  };
}

/** Only Base64 can hold a picture that is not SVG. */
function readDataUri(uri: string): Buffer {
  const comma = uri.indexOf(',');
  if (!/;\s*base64$/i.test(uri.slice(0, comma))) return Buffer.alloc(0);
  const text = uri
    .slice(comma + 1)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return Buffer.from(text, 'base64');
}

async function isSpeck(path: string): Promise<boolean> {
  const size = await sharp(path)
    .metadata()
    .catch(() => undefined);
  return size !== undefined && Math.min(size.width, size.height) < LEAST_SIDE;
}

function notMedia(type: Download['type']): Problem {
  const what = type ? `a file of type ${type.ext.toUpperCase()}` : 'text, an SVG drawing or an unknown kind of file';
  return new Problem('no-media', `The address leads to ${what}, which cannot be matched.`);
}
