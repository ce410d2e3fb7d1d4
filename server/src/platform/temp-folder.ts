import { lstat, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from './clock';

/** Removes what a crash left. Only what is old: another process may be using the same folder. */
export async function removeLeftovers(tempDir: string): Promise<void> {
  for (const name of await readdir(tempDir)) {
    const path = join(tempDir, name);
    const info = await lstat(path).catch(() => undefined);
    if (info && info.mtimeMs < Date.now() - DAY) await rm(path, { recursive: true, force: true });
  }
}
