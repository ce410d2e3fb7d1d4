import { readdir, realpath, stat } from 'node:fs/promises';
import path from 'node:path';

export interface FoundFiles {
  files: string[];
  /** Hidden files and folders, and what operating systems leave behind. */
  skipped: string[];
  unreadable: { file: string; error: unknown }[];
}

const SYSTEM_LITTER = /^(\.ds_store|\._.*|thumbs\.db|ehthumbs\.db|desktop\.ini|__macosx|icon\r)$/i;

/** Expands folders to every file below them, in name order. A file that is reached twice is listed once. */
export async function findFiles(paths: string[]): Promise<FoundFiles> {
  const found: FoundFiles = { files: [], skipped: [], unreadable: [] };
  // Real paths, so that a link back to a parent folder ends the walk.
  const seen = new Set<string>();

  async function visit(entry: string, namedByUser: boolean): Promise<void> {
    const name = path.basename(entry);
    if (SYSTEM_LITTER.test(name) || (name.startsWith('.') && !namedByUser)) {
      found.skipped.push(entry);
      return;
    }
    try {
      const [real, stats] = await Promise.all([realpath(entry), stat(entry)]);
      if (seen.has(real)) return;
      seen.add(real);
      if (stats.isFile()) found.files.push(entry);
      else if (!stats.isDirectory()) throw new Error('This is neither a file nor a folder.');
      else for (const child of (await readdir(entry)).sort()) await visit(path.join(entry, child), false);
    } catch (error) {
      found.unreadable.push({ file: entry, error });
    }
  }

  for (const entry of paths) await visit(entry, true);
  return found;
}
