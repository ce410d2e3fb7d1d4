import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import { fromRoot } from '../../../scripts/lib/paths.mjs';
import { withMysql } from '../database';
import type { Benchmark, Figure } from '../figures';
import { FULL_SIZE_MIB, largeFile } from './large-file';
import { type Uploader, withUploader } from './uploader';

const measured = z.object({ before: z.number(), peak: z.number(), sha256: z.string(), path: z.string() });

async function measure({ licet, clientEnv }: Uploader, file: string, sha256: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  async function transfer(name: string, ...args: string[]): Promise<string> {
    const command = ['--import', 'tsx', 'server/bench/uploads/sdk-transfer.ts', ...args];
    const options = { cwd: fromRoot(), env: { ...process.env, ...clientEnv } };
    const result = measured.parse(JSON.parse((await promisify(execFile)(process.execPath, command, options)).stdout));
    if (result.sha256 !== sha256) throw new Error('The file did not come through unchanged.');
    const baseline = { name: 'at rest', value: result.before };
    figures.push({ name: `Memory growth, ${name}`, value: result.peak - result.before, unit: 'MB', baseline });
    return result.path;
  }

  const newMedia = [{ path: await transfer('upload from a path', 'path', file) }];
  await transfer('upload from a stream', 'stream', file);
  const { id } = await licet.assets.set({
    type: 'Image',
    title: 'A large file',
    newMedia,
    terms: { useCases: ['Games'] },
  });
  const { media } = await licet.assets.waitUntilPublished(id);
  await transfer('download to a path', 'download', file, media[0]?.id ?? '');
  return figures;
}

export const sdkMemory: Benchmark = async ({ scale }) => {
  const { read, sha256 } = await largeFile(Math.ceil(FULL_SIZE_MIB * scale));
  const folder = await mkdtemp(join(tmpdir(), 'licet-bench-'));
  try {
    const file = join(folder, 'large.jpg');
    await writeFile(file, read());
    return await withMysql([], (mysql) => withUploader(mysql, 'sdk', (uploader) => measure(uploader, file, sha256)));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
};
