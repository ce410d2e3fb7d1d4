import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import type { TestServer } from './server';

/** The mail that the server has written for an address, oldest first. */
export async function mailTo(server: TestServer, address: string) {
  await server.settle();
  const folder = join(server.dataDir, 'mail');
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.eml')).sort();
  const all = await Promise.all(names.map(async (name) => PostalMime.parse(await readFile(join(folder, name)))));
  return all.filter((mail) => mail.to?.[0].address === address);
}

/** The token in the newest link that was mailed to an address. */
export async function mailedToken(server: TestServer, address: string): Promise<string> {
  const token = (await mailTo(server, address))
    .flatMap(({ text }) => /\?token=(\w+)/.exec(text ?? '')?.[1] ?? [])
    .at(-1);
  if (!token) throw new Error(`No link was mailed to ${address}.`);
  return token;
}
