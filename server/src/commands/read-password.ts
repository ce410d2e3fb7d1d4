import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import contract from '../generated/openapi.json';

const { minLength, maxLength } = contract.components.schemas.NewPassword;

/** Never from an argument, which the shell's history and the list of processes would show. */
export async function readNewPassword(fromStdin: boolean): Promise<string> {
  const password = fromStdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : await askTwice();
  const { length } = [...password];
  if (length < minLength || length > maxLength) {
    throw new Error(`The password must be ${minLength} to ${maxLength} characters long. Nothing was changed.`);
  }
  return password;
}

async function askTwice(): Promise<string> {
  if (!process.stdin.isTTY)
    throw new Error('There is no terminal to ask for a password. Pipe it in with --password-stdin.');
  const nowhere = new Writable({ write: (_chunk, _encoding, done): void => done() });
  const terminal = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  const lines = terminal[Symbol.asyncIterator]();
  const ask = async (question: string): Promise<string> => {
    process.stderr.write(question);
    const line = await lines.next();
    process.stderr.write('\n');
    if (line.done) throw new Error('Cancelled. Nothing was changed.');
    return line.value;
  };
  try {
    const password = await ask('Password: ');
    if (password !== (await ask('Password again: '))) throw new Error('The passwords differ. Nothing was changed.');
    return password;
  } finally {
    terminal.close();
  }
}
