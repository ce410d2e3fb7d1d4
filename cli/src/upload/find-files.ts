import { readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { reasonForFile } from '../failures';
import type { LocalFile } from './entry';

export interface FoundFiles {
  files: LocalFile[];
  /** Hidden files and folders, and what operating systems leave behind. */
  skipped: string[];
}

interface Pattern {
  base: string;
  depth: number;
  matches: (entry: string) => boolean;
}

const SYSTEM_LITTER =
  /^(\.ds_store|\._.*|thumbs\.db|ehthumbs\.db|desktop\.ini|__macosx|icon\r|@eadir|\$recycle\.bin|system volume information)$/i;

/** Expands folders and patterns to every file below them, in name order. A file that is reached twice is listed once. */
export function findFiles(paths: string[]): FoundFiles {
  const files: LocalFile[] = [];
  const skipped = new Set<string>();
  // Real paths, so that a link back to a parent folder ends the walk.
  const seen = new Set<string>();

  function isSkipped(entry: string, isNamed: boolean): boolean {
    const name = path.basename(entry);
    return SYSTEM_LITTER.test(name) || (name.startsWith('.') && !isNamed);
  }

  function take(entry: string, isNamed: boolean): void {
    if (isSkipped(entry, isNamed)) return void skipped.add(entry);
    try {
      const stats = statSync(entry);
      if (!stats.isFile() && !stats.isDirectory()) throw new Error('This is neither a file nor a folder.');
      if (!isNew(seen, entry)) return;
      if (stats.isFile()) files.push({ path: entry, byteSize: stats.size });
      else for (const child of childrenOf(entry)) take(child, false);
    } catch (error) {
      files.push({ path: entry, byteSize: 0, problem: reasonForFile(error) });
    }
  }

  /** Answers how many names matched. */
  function search(folder: string, pattern: Pattern, depth: number, searched: Set<string>): number {
    let count = 0;
    try {
      for (const child of isNew(searched, folder) ? childrenOf(folder) : []) {
        if (pattern.matches(child)) {
          take(child, false);
          count++;
        } else if (depth < pattern.depth && !isSkipped(child, false) && isFolder(child)) {
          count += search(child, pattern, depth + 1, searched);
        }
      }
    } catch (error) {
      files.push({ path: folder, byteSize: 0, problem: reasonForFile(error) });
    }
    return count;
  }

  for (const entry of paths) {
    const pattern = readPattern(entry);
    if (!pattern) take(entry, true);
    else if (search(pattern.base, pattern, 1, new Set()) === 0) {
      files.push({ path: entry, byteSize: 0, problem: 'No file has this name or matches this pattern.' });
    }
  }
  return { files, skipped: [...skipped] };
}

/** What exists under its very name is never a pattern, so `[final]/*.png` looks in the folder `[final]`. */
function readPattern(entry: string): Pattern | undefined {
  if (statOf(entry)) return undefined;
  let base = path.dirname(entry);
  while (!isFolder(base) && base !== path.dirname(base)) base = path.dirname(base);
  const comparable = (file: string): string => path.relative(base, file).replaceAll(path.sep, '/').normalize('NFC');
  const glob = comparable(entry);
  if (!/[*?[{]/.test(glob)) return undefined;
  // Cameras write .JPG, and a copy is called "sketch (2)".
  const isMatch = picomatch(glob.replace(/[()|]/g, '\\$&'), { dot: true, nocase: true, nonegate: true, posix: true });
  return {
    base,
    depth: glob.includes('**') ? Infinity : glob.split('/').length,
    matches: (at) => isMatch(comparable(at)),
  };
}

function isNew(seen: Set<string>, entry: string): boolean {
  const real = realpathSync.native(entry);
  return !seen.has(real) && Boolean(seen.add(real));
}

function childrenOf(folder: string): string[] {
  return readdirSync(folder)
    .sort()
    .map((name) => path.join(folder, name));
}

function statOf(entry: string): ReturnType<typeof statSync> {
  try {
    return statSync(entry);
  } catch {
    return undefined;
  }
}

function isFolder(entry: string): boolean {
  return statOf(entry)?.isDirectory() ?? false;
}
