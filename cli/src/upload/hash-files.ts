import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { reasonForFile } from '../failures';
import type { LocalFile } from './entry';
import { startMeter } from './progress';

const chunk = Buffer.allocUnsafe(1024 * 1024);

/** Gives each file its hash or its problem. Nothing is cached, so a file that changed is never taken for unchanged. */
export function hashFiles(files: LocalFile[]): void {
  const unread = [...new Set(files)].filter((file) => !file.problem);
  const meter = startMeter('Reading', unread.length, unread);
  for (const file of unread) {
    try {
      file.sha256 = hashFile(file.path, meter.moved);
    } catch (error) {
      file.problem = reasonForFile(error);
    }
    meter.finishedOne();
  }
  meter.stop();
}

/** Nothing else runs meanwhile, and blocking reads into one buffer spare each small file a stream of its own. */
export function hashFile(file: string, onRead?: (bytes: number) => void): string {
  const hash = createHash('sha256');
  const descriptor = openSync(file, 'r');
  try {
    for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk)) {
      hash.update(chunk.subarray(0, size));
      onRead?.(size);
    }
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
}
