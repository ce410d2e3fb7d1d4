import type { Licet } from '@licet/sdk';
import { fold } from '../../../common/fold';
import { type Entry, heldMedia, type KnownAsset } from './entry';
import { type Formats, typesTaking } from './inspect-file';
import { lookUp } from './look-up';
import { isRespelled } from './respelled-ids';

export interface Match {
  entry: Entry;
  /** Absent for an asset that is yet to be made. */
  asset?: KnownAsset;
  /** An earlier entry that stands for the same asset, and what gives that away. */
  repeats?: { match: Match; by: 'assetId' | 'externalId' | 'file' };
  /** The external id that the entry's asset has, if the entry's own seems to be a mangled copy of it. */
  meantId?: string;
}

/** Finds each entry's asset: by its asset id, else by its external id, else by its content. */
export async function matchEntries(licet: Licet, entries: Entry[], formats: Formats): Promise<Match[]> {
  const matches = entries.map((entry): Match => ({ entry }));
  const open = (): Match[] => matches.filter(({ asset, repeats }) => !asset && !repeats);
  const firsts = new Map<string, Match>();
  function claim(match: Match, key: string, by: NonNullable<Match['repeats']>['by']): void {
    const first = firsts.get(key);
    if (first) match.repeats ??= { match: first, by };
    else firsts.set(key, match);
  }
  function assign(match: Match, asset: KnownAsset | undefined, by: NonNullable<Match['repeats']>['by']): void {
    match.asset = asset;
    if (asset) claim(match, `asset ${asset.id}`, by);
  }

  const withId = await lookUp(
    licet,
    'ids',
    entries.flatMap(({ assetId }) => assetId ?? []),
  );
  const byId = new Map(withId.map((asset) => [asset.id, asset]));
  for (const match of matches) {
    const { assetId = '', details } = match.entry;
    assign(match, byId.get(assetId), 'assetId');
    if (details.externalId) claim(match, `external ${details.externalId}`, 'externalId');
    const held = match.asset?.details.externalId;
    if (held && details.externalId && isRespelled(held, details.externalId)) match.meantId = held;
  }

  const named = await lookUp(
    licet,
    'externalIds',
    open().flatMap(({ entry }) => entry.details.externalId ?? []),
  );
  const byExternalId = new Map(named.map((asset) => [asset.details.externalId ?? undefined, asset]));
  for (const match of open()) assign(match, byExternalId.get(match.entry.details.externalId ?? ''), 'externalId');

  const readable = open().filter(({ entry }) => entry.sources.length > 0 && entry.sources.every((file) => file.sha256));
  const holders = await holdersByHash(
    licet,
    readable.flatMap(({ entry }) => hashesOf(entry)),
  );
  const candidatesFor = (entry: Entry): KnownAsset[] =>
    hashesOf(entry)
      .flatMap((hash) => holders.get(hash) ?? [])
      .filter((asset) => !wasMisnamed(asset, entry, formats));
  const isFree = (asset: KnownAsset): boolean => !firsts.has(`asset ${asset.id}`);

  // These go first, because their content is all that they are known by.
  for (const match of readable.filter(({ entry }) => !entry.details.externalId)) {
    const { entry } = match;
    claim(match, `content ${contentOf(hashesOf(entry))}`, 'file');
    if (match.repeats) continue;
    const candidates = candidatesFor(entry);
    const twins = candidates.filter((asset) => isFree(asset) && hasContentOf(asset, entry));
    // A loose file is already here if any asset holds it. A row describes a whole asset.
    const loosely = entry.row === undefined ? candidates[0] : undefined;
    // Another row has it by its asset id. Assigning it too has the clash reported.
    const taken = candidates.find((asset) => !asset.details.externalId && hasContentOf(asset, entry));
    assign(match, twins.find(({ details }) => !details.externalId) ?? twins[0] ?? taken ?? loosely, 'file');
  }

  // An asset that came without an external id takes its row's, so that numbering a catalogue does not double it.
  for (const match of readable.filter(({ entry }) => entry.details.externalId)) {
    const { entry } = match;
    const fits = ({ details }: KnownAsset): boolean =>
      !details.externalId && details.type === (entry.details.type ?? details.type);
    const twins = candidatesFor(entry).filter((asset) => isFree(asset) && hasContentOf(asset, entry));
    assign(match, twins.find(fits), 'file');
    const typed = entry.details.externalId ?? '';
    match.meantId = twins
      .flatMap(({ details }) => details.externalId ?? [])
      .find((held) => fold(held) === fold(typed) || isRespelled(held, typed));
  }
  return matches;
}

async function holdersByHash(licet: Licet, hashes: string[]): Promise<Map<string, KnownAsset[]>> {
  const holders = new Map<string, KnownAsset[]>();
  for (const asset of await lookUp(licet, 'sha256', hashes)) {
    for (const { sha256 } of heldMedia(asset, 'Source')) holders.set(sha256, [...(holders.get(sha256) ?? []), asset]);
  }
  return holders;
}

function hashesOf({ sources }: Entry): string[] {
  return sources.flatMap(({ sha256 }) => sha256 ?? []);
}

function contentOf(hashes: string[]): string {
  return hashes.toSorted().join();
}

function hasContentOf(asset: KnownAsset, entry: Entry): boolean {
  return contentOf(heldMedia(asset, 'Source').map(({ sha256 }) => sha256)) === contentOf(hashesOf(entry));
}

/** A sound that was Rejected as `theme.png` must get its chance as `theme.wav`, and an asset's type cannot change. */
function wasMisnamed({ status, details }: KnownAsset, { sources }: Entry, formats: Formats): boolean {
  return (
    status === 'Rejected' &&
    !typesTaking(
      sources.map(({ path }) => path),
      formats,
    ).includes(details.type)
  );
}
