import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { CliError } from './exit-codes';
import { reasonForFile } from './failures';

/** Refuses a file over the limit before reading any of it. */
export async function readSmallFile(file: string, limitMb: number, whenTooLarge = ''): Promise<File> {
  try {
    const stats = await stat(file);
    if (stats.isDirectory()) throw new Error('It is a folder.');
    if (stats.size > limitMb * 2 ** 20)
      throw new Error(`It is over the limit of ${limitMb} MB. ${whenTooLarge}`.trim());
    return new File([await readFile(file)], basename(file));
  } catch (error) {
    throw new CliError(`${file}: ${reasonForFile(error)}`);
  }
}
