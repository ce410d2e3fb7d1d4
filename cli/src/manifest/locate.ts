import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { reasonForFile } from '../failures';
import type { LocalFile } from '../upload/entry';

/** Finds the files that a manifest in this folder names, though it was written on another kind of computer. */
export function fileLocator(folder: string): (written: string) => LocalFile {
  const files = new Map<string, LocalFile>();
  const listings = new Map<string, Map<string, string[]>>();
  const loosely = (name: string): string => name.normalize('NFC').toLowerCase();

  function namesLike(parent: string, name: string): string[] {
    // An export names a folder for each asset, and none of them need be there.
    if (!existsSync(parent)) return [];
    let listing = listings.get(parent);
    if (!listing) {
      listing = new Map();
      for (const each of namesIn(parent)) listing.set(loosely(each), [...(listing.get(loosely(each)) ?? []), each]);
      listings.set(parent, listing);
    }
    return listing.get(loosely(name)) ?? [];
  }

  /** Windows ignores case, and macOS the form of accents too. A name is never guessed among several. */
  function spelledOnDisk(file: string): string {
    if (existsSync(file) || path.dirname(file) === file) return file;
    const [parent, name] = [spelledOnDisk(path.dirname(file)), path.basename(file)];
    const like = namesLike(parent, name);
    const exact = like.find((each) => each.normalize('NFC') === name.normalize('NFC'));
    return path.join(parent, exact ?? (like.length === 1 ? like[0] : undefined) ?? name);
  }

  return (written) => {
    const from = (name: string): string => (path.isAbsolute(name) ? name : path.join(folder, name));
    const found = existsSync(from(written)) ? from(written) : spelledOnDisk(from(written.replaceAll('\\', '/')));
    const file = files.get(found) ?? describe(found);
    files.set(found, file);
    return file;
  };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function describe(file: string): LocalFile {
  try {
    const stats = statSync(file);
    if (stats.isFile()) return { path: file, byteSize: stats.size };
    return { path: file, byteSize: 0, problem: `This is ${stats.isDirectory() ? 'a folder, ' : ''}not a file.` };
  } catch (error) {
    return { path: file, byteSize: 0, problem: reasonForFile(error) };
  }
}
