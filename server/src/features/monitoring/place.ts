// Where a copy was found. Pure.
import type { Schema } from '../../platform/api';
import { present } from '../../platform/collections';
import { sha256 } from '../../platform/ids';
import { oneLine, truncate } from '../../platform/text';
import { readWebAddress } from '../../platform/web-address';
import { placeOf } from '../locations/address';

const PLATFORM_HOSTS: [Schema<'FindingPlatform'>, RegExp][] = [
  ['YOUTUBE', /(^|\.)youtube\.com$/],
  ['FACEBOOK', /(^|\.)(facebook\.com|fb\.watch)$/],
  ['INSTAGRAM', /(^|\.)(instagram\.com|instagr\.am)$/],
  ['TIKTOK', /(^|\.)tiktok\.com$/],
  ['LINKEDIN', /(^|\.)(linkedin\.com|lnkd\.in)$/],
  ['TWITTER', /(^|\.)(x\.com|twitter\.com|t\.co)$/],
];

export const NOT_AN_ADDRESS = 'Give a web address, such as https://example.com/page.';

/** Without a user name and password, which would reach mail, exports and notices. */
export function readPageAddress(typed: string): string | undefined {
  const address = readWebAddress(typed);
  if (!address) return undefined;
  const url = Object.assign(new URL(address), { username: '', password: '' });
  // A lone word, such as "unknown", would parse as a host.
  return url.hostname.includes('.') || /^https?:/i.test(typed.trim()) ? url.href : undefined;
}

/** It reads an address as declared locations do, so two spellings of one page cannot get two verdicts. */
export function placeKey(ownerId: string, url: string): string {
  const { host, segments, query } = present(placeOf(url), `place of ${url}`);
  return sha256(JSON.stringify([ownerId, host, segments, query.toString()]));
}

/** A file that was found at no address is its own place. */
export function fileKey(ownerId: string, hash: string): string {
  return sha256(JSON.stringify([ownerId, hash]));
}

export function platformOf(url: string | null): Schema<'FindingPlatform'> {
  const host = placeOf(url ?? '')?.host ?? '';
  return PLATFORM_HOSTS.find(([, pattern]) => pattern.test(host))?.[0] ?? 'OTHER';
}

/** One line of at most 200 characters. A page's title may hold anything. */
export function titleOf(given: string | undefined, fallback: string): string {
  return truncate(oneLine(given ?? '') || oneLine(fallback.replace(/^https?:\/\/(www\.)?|\/$/g, '')), 200).trim();
}
