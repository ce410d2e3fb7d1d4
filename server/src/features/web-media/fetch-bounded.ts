import { pipeline, Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import type { Rate } from '../../adapters/limiter';
import { OutboundError } from '../../adapters/outbound/errors';
import type { OutboundAnswer } from '../../adapters/outbound/outbound';
import { version } from '../../platform/package-info';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';

/** The name that a robots.txt addresses us by. */
export const ROBOT_NAME = 'Licet';

const MOST_REDIRECTS = 8;
const LONGEST_VALIDATOR = 200;
const REDIRECTS = [301, 302, 303, 307, 308];
/** For all accounts together, so that this server cannot be made to flood a site. */
const PER_HOST: Rate = { name: 'webHost', attempts: 300, perSeconds: 60 };
const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

export type Fetcher = Pick<Services, 'outbound' | 'limiter' | 'settings'>;

/** The headers that ask for a file only if it has changed. */
export type Conditions = Partial<Record<'if-none-match' | 'if-modified-since', string>>;

export interface FetchOptions {
  /** After decompression. */
  maxBytes: number;
  /** For every redirect and the last byte together. */
  timeoutMs: number;
  /** Asked before each request, and so before each hop of a redirect. A no is a `fetch-disallowed` Problem. */
  mayFetch?: (url: string) => boolean | Promise<boolean>;
  headers?: Record<string, string>;
  /** With any, the status may be 304. They are not sent on after a redirect, which leads to another file. */
  conditions?: Conditions;
}

export interface Fetched {
  /** After any redirects. */
  url: string;
  status: number;
  headers: Record<string, string>;
  body: AsyncIterable<Buffer>;
}

/**
 * A GET. Whatever goes wrong is a Problem that names the cause. The body must be read, as leaving its loop is what
 * closes the connection.
 */
export async function fetchStream(fetcher: Fetcher, address: string, options: FetchOptions): Promise<Fetched> {
  const deadline = performance.now() + options.timeoutMs;
  let url = address;
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const answer = await request(fetcher, url, hops === 0 ? options : { ...options, conditions: {} }, deadline);
    const { status, headers } = answer;
    if (!REDIRECTS.includes(status)) {
      const problem = problemOf(answer, options);
      if (!problem) return { url, status, headers, body: decoded(answer, options) };
      answer.discard();
      throw problem;
    }
    answer.discard();
    // Node reads a header as Latin-1, but sites that do not escape a location send it as UTF-8.
    const location = Buffer.from(headers.location ?? '', 'latin1').toString();
    if (!location || !URL.canParse(location, url))
      throw deadLink('The site redirects to something that is no address.');
    url = new URL(location, url).href;
  }
  throw deadLink(`The site redirected more than ${MOST_REDIRECTS} times.`);
}

export function conditionsOf({ headers }: Fetched): Conditions | undefined {
  const { etag, 'last-modified': date } = headers;
  if (etag && etag.length <= LONGEST_VALIDATOR) return { 'if-none-match': etag };
  return date && date.length <= LONGEST_VALIDATOR ? { 'if-modified-since': date } : undefined;
}

async function request(
  { outbound, limiter, settings }: Fetcher,
  url: string,
  options: FetchOptions,
  deadline: number,
): Promise<OutboundAnswer> {
  const refusal = outbound.refusalOf(url);
  if (refusal) throw new Problem('address-refused', refusal);
  if (options.mayFetch && !(await options.mayFetch(url))) {
    throw new Problem('fetch-disallowed', 'The site asks robots not to fetch this address.');
  }

  const host = new URL(url).hostname.replace(/\.$/, '');
  const seconds = Math.ceil((await limiter.take(PER_HOST, host)) / 1000);
  if (seconds > 0) {
    const message = `This server has asked ${host} for too much at once. Try again in ${seconds} seconds.`;
    throw new Problem('rate-limited', message, { headers: { 'Retry-After': String(seconds) } });
  }

  const headers = {
    'user-agent': `${ROBOT_NAME}/${version} (content matching; +${settings.publicUrl})`,
    accept: '*/*',
    'accept-encoding': 'gzip, br',
    ...options.headers,
    ...options.conditions,
  };
  const timeoutMs = Math.max(1, Math.ceil(deadline - performance.now()));
  return outbound.fetch({ url, headers, timeoutMs, maxBytes: options.maxBytes }).catch((error: unknown) => {
    throw error instanceof OutboundError ? explain(error, options) : error;
  });
}

function problemOf({ status, headers }: OutboundAnswer, { maxBytes }: FetchOptions): Problem | undefined {
  if (status === 304) return undefined;
  if (status < 300) return Number(headers['content-length']) > maxBytes ? tooLarge(maxBytes) : undefined;
  const { code, message } = refusalWith(status);
  return new Problem(code, message, { siteStatus: status });
}

function refusalWith(status: number): Problem {
  if ([401, 402, 403, 407].includes(status)) return loginRequired(`The site refused to show this (HTTP ${status}).`);
  if ([404, 410].includes(status)) return deadLink(`The site has nothing at this address (HTTP ${status}).`);
  return new Problem('site-error', `The site answered with an error (HTTP ${status}). It may work later.`);
}

async function* decoded(answer: OutboundAnswer, options: FetchOptions): AsyncGenerator<Buffer> {
  const encoding = answer.status === 304 ? undefined : answer.headers['content-encoding'];
  const decoder = DECODERS.get(encoding?.toLowerCase() ?? '')?.();
  const chunks: AsyncIterable<Buffer> = decoder
    ? pipeline(Readable.from(answer.body), decoder, () => undefined)
    : answer.body;
  let room = options.maxBytes;
  try {
    for await (const chunk of chunks) {
      room -= chunk.length;
      if (room < 0) throw tooLarge(options.maxBytes);
      yield chunk;
    }
  } catch (error) {
    if (error instanceof Problem) throw error;
    if (error instanceof OutboundError) throw explain(error, options);
    throw new Problem('site-error', 'The site sent a compressed answer that is damaged.');
  } finally {
    answer.discard();
  }
}

function explain({ failure, message }: OutboundError, { maxBytes, timeoutMs }: FetchOptions): Problem {
  if (failure === 'refused') return new Problem('address-refused', message);
  if (failure === 'too-large') return tooLarge(maxBytes);
  if (failure !== 'timeout') return deadLink(message);
  return new Problem('too-slow', `The site took more than ${Math.ceil(timeoutMs / 1000)} seconds to send this.`);
}

function deadLink(cause: string): Problem {
  return new Problem('dead-link', `This link is dead. ${cause}`);
}

export function loginRequired(cause: string): Problem {
  return new Problem('login-required', `${cause} If you can see the file, save it and upload it instead.`);
}

export function tooLarge(maxBytes: number): Problem {
  return new Problem('too-large', `What is at this address is over the limit of ${maxBytes / 1e6} MB.`);
}
