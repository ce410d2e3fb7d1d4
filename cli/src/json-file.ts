import { readFile } from 'node:fs/promises';
import { CliError } from './exit-codes';

/** The server checks the fields, and names one that is wrong. */
export async function readJsonObject(file: string): Promise<object> {
  let value: unknown;
  try {
    const bytes = await readFile(file);
    // PowerShell redirects into UTF-16, and Notepad may add a byte-order mark, which the decoder drops.
    value = JSON.parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
  } catch (error) {
    throw new CliError(`Cannot read ${file} as JSON: ${error instanceof Error ? error.message : ''}`, 'usage');
  }
  if (typeof value === 'object' && value && !Array.isArray(value)) return value;
  throw new CliError(`${file} must hold one JSON object, such as { "revenue": 20 }.`, 'usage');
}
