import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileTypeFromFile } from 'file-type';
import { times } from '../../src/demo/artwork/random';
import { painting } from '../../test/support/pictures';

export type Kind = 'image' | 'audio' | 'video';

export interface Medium {
  path: string;
  kind: Kind;
  /** By its bytes. */
  extension: string;
  isRegistered: boolean;
}

const PARTS = ['registered', 'unregistered'];

export async function readMedia(folder: string): Promise<Medium[]> {
  const media: Medium[] = [];
  for (const part of PARTS) {
    const entries = await readdir(join(folder, part), { withFileTypes: true, recursive: true }).catch(() => {
      throw new Error(`${folder} must hold the folders registered and unregistered.`);
    });
    const paths = entries.flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : []));
    for (const path of paths.sort()) {
      const type = await fileTypeFromFile(path);
      const kind = (['image', 'audio', 'video'] as const).find((name) => type?.mime.startsWith(`${name}/`));
      if (type && kind) media.push({ path, kind, extension: type.ext, isRegistered: part === 'registered' });
      else console.log(`${path} is no picture, sound or video, and is left out.`);
    }
  }
  return media;
}

/** For a run without a folder. These are far easier to find than real pictures. */
export async function paintMedia(folder: string): Promise<Medium[]> {
  for (const [index, part] of PARTS.entries()) {
    await mkdir(join(folder, part));
    for (const n of times(20)) await writeFile(join(folder, part, `${n}.jpg`), await painting(100 * index + n));
  }
  return readMedia(folder);
}
