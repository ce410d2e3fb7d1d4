import { createReadStream, existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createLicet, LicetError, type SignedLink } from '@licet/sdk';
import { CliError } from './exit-codes';
import { type OutputOptions, print, printable, showProgress } from './output';

const WRITE_PROBLEMS: Record<string, string> = {
  EACCES: 'No permission to write there.',
  EROFS: 'No permission to write there.',
  ENOSPC: 'The disk is full.',
  ENAMETOOLONG: 'The name is too long.',
  EEXIST: 'A file stands where its folder should be.',
  ENOTDIR: 'A file stands where its folder should be.',
};

export interface SaveOptions extends OutputOptions {
  output?: string;
  force?: boolean;
}

export interface Saved {
  file: string;
  byteSize: number;
  sha256: string;
}

/** Makes a new link, since a large file may outlast the first. */
type Renew = () => Promise<SignedLink>;

export async function saveFile(link: SignedLink, options: SaveOptions, renew?: Renew): Promise<void> {
  if (options.output === '-' || options.output === '/dev/stdout') return pipeOut(link, options, renew);
  const file = options.output ?? basename(link.filename);
  refuseToReplace(file, options);
  print(options, await fetchTo(file, link, renew), () => printable(`Saved ${file}.`));
}

/** By way of a temporary file, so that the reader gets no byte of one whose hash is wrong. */
async function pipeOut(link: SignedLink, { json }: SaveOptions, renew?: Renew): Promise<void> {
  if (json) throw new CliError('The file and --json cannot share standard output. Leave out one of them.', 'usage');
  // Other people's text is in it, with nothing escaped.
  if (process.stdout.isTTY) throw new CliError('A file is not written to a terminal. Pipe it, or name one.', 'usage');
  const folder = await mkdtemp(join(tmpdir(), 'licet-'));
  try {
    const { file } = await fetchTo(join(folder, 'download'), link, renew);
    await pipeline(createReadStream(file), process.stdout, { end: false });
  } catch (error) {
    // A reader such as `head` may leave before the end.
    if (!(error instanceof Error && 'code' in error && error.code === 'EPIPE')) throw error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function refuseToReplace(file: string, { force }: SaveOptions): void {
  if (!force && existsSync(file)) throw new CliError(`${file} exists. Add --force to replace it.`, 'usage');
}

/** The file gets its name only once it is whole and its hash is right. Ctrl-C leaves no part of it. */
export async function fetchTo(file: string, link: SignedLink, renew?: Renew): Promise<Saved> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort(new CliError(`Stopped. ${file} was not saved.`, 'interrupted'));
  const unused = [link];
  const source = renew ? async (): Promise<SignedLink> => unused.pop() ?? renew() : link;
  process.once('SIGINT', interrupt);
  try {
    // A link carries its own permission, so this client needs no token.
    const { byteSize, sha256 } = await createLicet({ baseUrl: new URL(link.url).origin }).files.download(source, file, {
      signal: stop.signal,
      onProgress: ({ receivedBytes, totalBytes }) =>
        showProgress(`Saving: ${Math.floor((100 * receivedBytes) / totalBytes)}%`),
    });
    return { file, byteSize, sha256 };
  } catch (error) {
    if (error instanceof CliError || error instanceof LicetError || !(error instanceof Error)) throw error;
    const known = 'code' in error ? WRITE_PROBLEMS[String(error.code)] : undefined;
    throw new CliError(`${file} was not saved. ${known ?? error.message}`);
  } finally {
    process.off('SIGINT', interrupt);
    showProgress('');
  }
}
