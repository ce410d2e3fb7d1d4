// Products name platforms freely ("iOS", "Steam"), while a license names rows ("App Stores"). Pure.
import type { Schema } from '../../platform/api';
import { fold } from '../../platform/text';
import { namedRows } from '../licenses/grants';

type Coverage = Schema<'Coverage'>;

interface Platform {
  /** Spellings of the platform itself. */
  names: string[];
  /** Wider names that take it in. Where it is a matter of opinion, it is listed. */
  within: string[];
}

const keyOf = (name: string): string => fold(name).replace(/[^\p{L}\p{N}+]/gu, '');

const listed = (within: string, ...platforms: string[]): Platform[] =>
  platforms.map((names) => ({ names: names.split(',').map(keyOf), within: within.split(',').map(keyOf) }));

const PLATFORMS: Platform[] = [
  ...listed(
    'App Stores, Gaming, Mobile',
    'iOS, iPadOS, iPhone, iPad, App Store, Apple App Store',
    'Android, Google Play, Play Store, Google Play Store',
  ),
  ...listed('App Stores, Gaming, PC, Desktop', 'Steam', 'Epic Games Store, Epic', 'GOG', 'itch.io'),
  ...listed(
    'Gaming, Console, Consoles',
    'PlayStation, PS4, PS5, PlayStation 4, PlayStation 5',
    'Xbox, Xbox One, Xbox Series X, Xbox Series S',
    'Nintendo Switch, Switch, Nintendo',
  ),
  ...listed('Social Media', 'Facebook', 'Instagram', 'LinkedIn', 'Twitter, X', 'Snapchat', 'Pinterest'),
  ...listed('Social Media, Streaming Video', 'YouTube', 'TikTok', 'Twitch', 'Vimeo'),
  ...listed('Streaming Video', 'Netflix', 'Disney+', 'Hulu', 'Prime Video, Amazon Prime Video'),
];

const KNOWN_NAMES = new Set(PLATFORMS.flatMap(({ names, within }) => [...names, ...within]));

/** Only on proof: a name that we cannot place, in the report or in the license, gets the benefit of the doubt. */
export function excludesPlatform(coverage: Coverage[], reported: string): boolean {
  const rows = namedRows(coverage);
  const key = keyOf(reported);
  if (rows.length === 0 || key === '') return false;
  const known = PLATFORMS.find(({ names }) => names.includes(key));
  const { names, within } = known ?? { names: [key], within: [] };
  const lists = (criteria: Coverage['criteria'], keys: string[]): boolean =>
    rows.some((row) => row.criteria === criteria && row.values?.some((value) => keys.includes(keyOf(value))));

  // What the parties wrote about the platform itself outweighs what they wrote about its kind.
  if (lists('Includes', names) || rows.some((row) => names.includes(keyOf(row.name)))) return false;
  if (lists('Excludes', names)) return true;
  if (lists('Includes', within)) return false;
  if (lists('Excludes', within)) return true;
  return known !== undefined && !rows.some((row) => mayCover(row, known));
}

function mayCover(row: Coverage, { within }: Platform): boolean {
  const name = keyOf(row.name);
  if (KNOWN_NAMES.has(name) && !within.includes(name)) return false;
  return row.criteria !== 'Includes' || (row.values ?? []).some((value) => !KNOWN_NAMES.has(keyOf(value)));
}
