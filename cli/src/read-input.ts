import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { CliError } from './exit-codes';
import { reasonFor, reasonForFile } from './failures';

export const MB = 2 ** 20;

interface Limit {
  maxBytes: number;
  /** What to do about a larger file. */
  advice?: string;
}

export function inputName(file: string): string {
  return file === '-' ? 'Standard input' : file;
}

/** The whole of a file that the command line names, or of standard input for "-". */
export async function readInput(file: string, { maxBytes, advice = '' }: Limit): Promise<Buffer> {
  if (file === '-' && process.stdin.isTTY) throw new CliError('Name a file, or pipe one in.', 'usage');
  const source: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`It is over the limit of ${Math.round(maxBytes / MB)} MB. ${advice}`.trim());
      chunks.push(chunk);
    }
  } catch (error) {
    throw new CliError(`${inputName(file)}: ${reasonForFile(error)}`, 'usage');
  }
  return Buffer.concat(chunks);
}

/** As `readInput`, under the name that the server is to keep. */
export async function readUpload(file: string, limit: Limit, nameIfPiped: string): Promise<File> {
  return new File([new Uint8Array(await readInput(file, limit))], file === '-' ? nameIfPiped : basename(file));
}

/** The server checks the fields, and names one that is wrong. */
export async function readJsonObject(file: string): Promise<object> {
  const bytes = await readInput(file, { maxBytes: MB });
  let value: unknown;
  try {
    // PowerShell redirects into UTF-16, and Notepad may add a byte-order mark, which the decoder drops.
    value = JSON.parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
  } catch (error) {
    throw new CliError(`${inputName(file)} is not JSON: ${reasonFor(error)}`, 'usage');
  }
  if (typeof value === 'object' && value && !Array.isArray(value)) return value;
  throw new CliError(`${inputName(file)} must hold one JSON object, such as { "revenue": 20 }.`, 'usage');
}
