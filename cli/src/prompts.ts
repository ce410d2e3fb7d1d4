import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { CliError } from './exit-codes';
import { printable } from './output';

const CANCELLED = 'Cancelled. Nothing was changed.';

export interface ConfirmOptions {
  yes?: boolean;
}

/** `otherwise` tells a script how to give the answer, since only a person at a terminal can be asked. */
export async function ask(question: string, otherwise: string, { hidden = false } = {}): Promise<string> {
  if (!process.stdin.isTTY) throw new CliError(otherwise, 'usage');
  const nowhere = new Writable({ write: (_chunk, _encoding, done): void => done() });
  const terminal = createInterface({ input: process.stdin, output: hidden ? nowhere : process.stderr, terminal: true });
  const closed = new AbortController();
  terminal.once('close', () => closed.abort());
  const interrupted = new AbortController();
  terminal.once('SIGINT', () => {
    interrupted.abort();
    terminal.close();
  });
  if (hidden) process.stderr.write(question);
  try {
    return await terminal.question(question, { signal: closed.signal });
  } catch {
    throw new CliError(CANCELLED, interrupted.signal.aborted ? 'interrupted' : 'failed');
  } finally {
    terminal.close();
    if (hidden) process.stderr.write('\n');
  }
}

/** Asks before a step that cannot be undone. */
export async function confirm({ yes }: ConfirmOptions, question: string): Promise<void> {
  if (yes) return;
  const warning = `${printable(question)} This cannot be undone.`;
  const answer = await ask(`${warning} [y/N] `, `${warning} Add --yes to go ahead.`);
  if (!/^y(es)?$/i.test(answer.trim())) throw new CliError(CANCELLED);
}

/** Drops the line break that `echo` adds, and nothing else: a password may end in a space. */
export async function readSecretFromStdin(): Promise<string> {
  return (await text(process.stdin)).replace(/\r?\n$/, '');
}
