import { readWebAddress } from '../../platform/web-address';
import { mainHostOf, SHARED_PLATFORMS } from './platforms';

/** What an address points at, without the parts that can differ between two links to one page. */
interface Place {
  host: string;
  segments: string[];
  query: URLSearchParams;
}

export type LocationReading = { url: string; key: string } | { problem: string };

const MAX_LENGTH = 2100;
const TRACKING =
  /^(utm_\w+|(fb|g|d|tt|tw|y)clid|msclkid|[gw]braid|srsltid|igsh(id)?|mc_[ce]id|_gl|_ga|_hs(enc|mi)|mkt_tok|ref_src)$/i;

/** Whether `url` is the location's page or one below it. A subdomain other than `www.` is another site. */
export function liesWithin(url: string, location: string): boolean {
  const page = placeOf(url);
  const area = placeOf(location);
  if (!page || !area || isShared(area)) return false;
  return (
    page.host === area.host &&
    area.segments.every((segment, index) => page.segments[index] === segment) &&
    [...area.query.keys()].every((name) => page.query.getAll(name).join('\n') === area.query.getAll(name).join('\n'))
  );
}

/** `url` shows all that the location covers and no more. `key` is the same for every spelling of it. */
export function readLocation(typed: string): LocationReading {
  const address = readWebAddress(typed);
  const place = placeOf(typed);
  if (!address || !place || !(place.host.includes('.') || /^https?:/i.test(typed.trim()))) {
    return { problem: 'Give the address of a site, a channel or a page, such as example.com/games.' };
  }
  if (/\*/.test(place.host) || place.segments.includes('*')) {
    return { problem: 'Leave out the *. A location covers every page below it, and each subdomain is one of its own.' };
  }
  if (isShared(place)) {
    const shared = [place.host, ...place.segments].join('/');
    return { problem: `Anyone can publish on ${shared}. Give the address of your own channel, profile or page there.` };
  }
  const url = new URL(`${/^http:/i.test(typed.trim()) ? 'http' : 'https'}://${place.host}`);
  url.pathname = place.segments.map(encodeSegment).join('/');
  url.search = place.query.toString();
  if (url.href.length > MAX_LENGTH) return { problem: `An address can be up to ${MAX_LENGTH} characters long.` };
  return { url: url.href, key: url.href.slice(url.protocol.length) };
}

export function isSameLocation(one: string, other: string): boolean {
  return liesWithin(one, other) && liesWithin(other, one);
}

export function placeOf(text: string): Place | undefined {
  const address = readWebAddress(text);
  if (!address) return undefined;
  const url = new URL(address);
  const name = url.hostname.replace(/\.$/, '').replace(/^www\.(?=.+\.)/, '');
  const host = mainHostOf(name);
  const platform = SHARED_PLATFORMS.get(host);
  const path = url.pathname.split('/').filter(Boolean).map(decodeSegment).join('/');
  const query = new URLSearchParams(
    [...url.searchParams].filter(([key, value]) =>
      platform ? value !== '' && platform.identifiers?.includes(key) : !TRACKING.test(key),
    ),
  );
  query.sort();

  const video = host === 'youtube.com' ? youTubeVideo(name, path, query) : undefined;
  if (video) return { host, segments: ['watch'], query: new URLSearchParams({ v: video }) };
  const folded = platform?.handle ? path.replace(platform.handle, (handle) => handle.toLowerCase()) : path;
  const port = ['', '80', '443'].includes(url.port) ? '' : `:${url.port}`;
  return { host: host + port, segments: folded.split('/').filter(Boolean), query };
}

function youTubeVideo(host: string, path: string, query: URLSearchParams): string | undefined {
  if (host === 'youtu.be') return path;
  if (path === 'watch') return query.get('v') ?? undefined;
  return /^(?:shorts|embed|live)\/(?!videoseries$)([^/]+)$/.exec(path)?.[1];
}

function isShared({ host, segments, query }: Place): boolean {
  const platform = SHARED_PLATFORMS.get(host);
  if (!platform) return false;
  return segments.length === 0 || (query.size === 0 && platform.open?.test(segments.join('/')) === true);
}

/** An encoded slash stays encoded, since it does not end a segment. */
function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment).normalize().replaceAll('%', '%25').replaceAll('/', '%2F');
  } catch {
    return segment;
  }
}

/** The URL parser would read a backslash as a slash, and drop tabs and line breaks. */
function encodeSegment(segment: string): string {
  return segment.replace(/[\\\s\p{Cc}]/gu, encodeURIComponent);
}
