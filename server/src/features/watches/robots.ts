// What a site's robots.txt lets us fetch, by RFC 9309.
import { HOUR, MINUTE, SECOND } from '../../platform/clock';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { fetchStream, ROBOT_NAME } from '../web-media/fetch-bounded';
import robotsParser from 'robots-parser';

/** The least that the RFC asks a crawler to read. */
const READ_BYTES = 500 * 1024;
const LONGEST_DELAY_MS = 10 * MINUTE;
const MOST_SITES = 200;

type Rules = ReturnType<typeof robotsParser>;

const caches = new WeakMap<Services['outbound'], Map<string, { rules: Promise<Rules>; until: number }>>();

export async function robotsAllow(services: Services, url: string): Promise<boolean> {
  return (await rulesFor(services, url)).isAllowed(url, ROBOT_NAME) !== false;
}

/** How long the site asks us to wait between pages. */
export async function crawlDelayMs(services: Services, url: string): Promise<number> {
  const rules = await rulesFor(services, url).catch(() => undefined);
  return Math.min(LONGEST_DELAY_MS, Math.max(0, Math.round((rules?.getCrawlDelay(ROBOT_NAME) ?? 0) * SECOND)));
}

function rulesFor(services: Services, url: string): Promise<Rules> {
  const { outbound, clock } = services;
  const cache = caches.get(outbound) ?? new Map<string, { rules: Promise<Rules>; until: number }>();
  caches.set(outbound, cache);
  const address = new URL('/robots.txt', url).href;
  const known = cache.get(address);
  if (known && known.until > clock.now()) return known.rules;

  const entry = { rules: fetchRules(services, address), until: clock.now() + HOUR };
  entry.rules.catch(() => (entry.until = clock.now() + MINUTE));
  cache.delete(address);
  cache.set(address, entry);
  for (const oldest of [...cache.keys()].slice(0, -MOST_SITES)) cache.delete(oldest);
  return entry.rules;
}

/** A site without the file allows everything. One that fails to say allows nothing, until it does. */
async function fetchRules(services: Services, address: string): Promise<Rules> {
  let text = Buffer.alloc(0);
  try {
    const { body } = await fetchStream(services, address, { maxBytes: Infinity, timeoutMs: 10 * SECOND });
    for await (const chunk of body) {
      text = Buffer.concat([text, chunk]);
      if (text.length >= READ_BYTES) break;
    }
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (!saysThereIsNone(error)) {
      throw error.code === 'site-error' || error.code === 'too-slow'
        ? new Problem(error.code, `The site's robots.txt could not be read, so nothing was fetched. ${error.message}`)
        : error;
    }
  }
  return robotsParser(address, new TextDecoder().decode(text.subarray(0, READ_BYTES)));
}

function saysThereIsNone({ extras }: Problem): boolean {
  const status = extras.siteStatus ?? 0;
  return status >= 400 && status < 500 && status !== 429;
}
