import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from '../../platform/ids';
import type { Services } from '../../platform/services';

/** A path that nothing is at yet, and that nothing is left at afterwards. */
export async function withScratchFile<T>({ settings }: Services, use: (path: string) => Promise<T>): Promise<T> {
  const path = join(settings.tempDir, newId());
  try {
    return await use(path);
  } finally {
    await rm(path, { force: true });
  }
}
