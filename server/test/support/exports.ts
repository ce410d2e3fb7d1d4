import type { SignedLink } from '@licet/sdk';
import { parse } from 'csv-parse/sync';
import { extractText } from 'unpdf';
import { bytesOf } from './files';

export async function csvRows(link: Promise<SignedLink>) {
  return parse<Record<string, string>>(await bytesOf(await fetch((await link).url)), { bom: true, columns: true });
}

/** With lines joined by spaces. */
export async function pdfText(link: Promise<SignedLink>) {
  const bytes = await bytesOf(await fetch((await link).url));
  return (await extractText(new Uint8Array(bytes), { mergePages: true })).text;
}
