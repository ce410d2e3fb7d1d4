import { nodeModules, toPath } from '../node';
import type { ClientOptions, DownloadOptions, LinkSource, SavedFile } from '../options';
import { randomKey } from '../transport';
import { damaged, openLink } from './read-link';

export async function downloadToPath(
  client: ClientOptions,
  source: LinkSource,
  destination: string | URL,
  options: DownloadOptions = {},
): Promise<SavedFile> {
  const { crypto, fs, path: paths } = nodeModules();
  const path = toPath(destination);
  const existing = await fs.stat(path).catch(() => undefined);
  // The rename below would replace a device or a pipe, not write to it.
  if (!path || /[\\/]$/.test(path) || existing?.isFile() === false) {
    throw new TypeError(`"${path}" is not the path of a file. Name the file to write.`);
  }
  const { link, chunks } = await openLink(client, source, options);

  await fs.mkdir(paths.dirname(path), { recursive: true });
  // In the same folder, so that the rename is one step. Its own name, because the final one may be as long as names get.
  const partial = paths.join(paths.dirname(path), `.licet-${randomKey()}.part`);
  const file = await fs.open(partial, 'wx');
  try {
    const hash = crypto.createHash('sha256');
    try {
      for await (const chunk of chunks) {
        hash.update(chunk);
        await file.appendFile(chunk);
      }
      await file.sync();
    } finally {
      await file.close();
    }
    if (hash.digest('hex') !== link.sha256) throw damaged(link);
    await fs.rename(partial, path);
  } finally {
    await fs.rm(partial, { force: true });
  }
  return { path, filename: link.filename, byteSize: link.byteSize, sha256: link.sha256 };
}

export async function downloadBlob(
  client: ClientOptions,
  source: LinkSource,
  options: DownloadOptions = {},
): Promise<File> {
  if (typeof crypto.subtle !== 'object')
    throw new TypeError('Checking a download needs WebCrypto, and so a page on HTTPS.');
  const { link, chunks } = await openLink(client, source, options);
  const bytes = new Uint8Array(link.byteSize);
  let filled = 0;
  for await (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') !== link.sha256) throw damaged(link);
  return new File([bytes], link.filename);
}
