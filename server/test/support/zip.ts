import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { type Entry, fromBuffer, type Options, type ZipFile } from 'yauzl';

/** Each entry's bytes by its path. yauzl refuses a path that leads out of the folder. */
export async function unzip(bytes: Buffer) {
  const zip = await promisify<Buffer, Options, ZipFile>(fromBuffer)(bytes, { strictFileNames: true });
  const entries: Entry[] = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry) => entries.push(entry))
      .on('end', resolve)
      .on('error', reject),
  );
  const files = new Map<string, Buffer>();
  for (const entry of entries)
    files.set(entry.fileName, await buffer(await promisify(zip.openReadStream).call(zip, entry)));
  return files;
}
