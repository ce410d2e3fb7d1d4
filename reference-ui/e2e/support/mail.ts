import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import PostalMime from 'postal-mime';

const handedOut = new Set<string>();

async function linksMailedTo(address: string): Promise<string[]> {
  const folder = join(process.env.LICET_E2E_DATA_DIR ?? '', 'mail');
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.eml')).sort();
  const mails = await Promise.all(names.map(async (name) => PostalMime.parse(await readFile(join(folder, name)))));
  return mails
    .filter(({ to }) => to?.some((recipient) => recipient.address === address))
    .flatMap(({ text }) => text?.match(/(?<=http:\/\/[^/\s]+)\/\S+/g) ?? []);
}

/** Waits for a link such as `/verify?token=…`, and gives each only once, so a second call waits for a second mail. */
export async function mailedLink(address: string, path: '/verify' | '/reset' | '/invite'): Promise<string> {
  let link = '';
  await expect(async () => {
    const links = await linksMailedTo(address);
    link = links.findLast((each) => each.startsWith(`${path}?token=`) && !handedOut.has(each)) ?? '';
    expect(link, `a ${path} link mailed to ${address}`).not.toBe('');
  }).toPass({ timeout: 30_000 });
  handedOut.add(link);
  return link;
}
