import type { Schema } from './api';
import type { Queryable } from './database/connection';
import { fromJson, toJson } from './database/json';

interface Options {
  seatLimit: number | null;
  /** Only those that were ever set, so a flag that a later release adds starts from its default. */
  flags: Schema<'FlagChanges'>;
  /** The description of the mailer that passed the last test. A change of server asks for a new test. */
  testedMailer: string | null;
  setupFinished: boolean;
  feedSweptThrough: number;
  chainProblem: {
    code: Schema<'ChainProblem'>['code'];
    message: string;
    /** When records stopped reaching the chain, and when this became the cause. */
    since: number;
    codeSince: number;
    endedAt: number | null;
    /** The causes that the operators have been told of. */
    told: Schema<'ChainProblem'>['code'][];
  };
}

export async function readOption<Name extends keyof Options>(
  db: Queryable,
  name: Name,
): Promise<Options[Name] | undefined> {
  const row = await db('options').where({ name }).first();
  return row && fromJson<Options[Name]>(row.value);
}

export async function writeOption<Name extends keyof Options>(
  db: Queryable,
  name: Name,
  value: Options[Name],
): Promise<void> {
  await db('options')
    .insert({ name, value: toJson(value) })
    .onConflict('name')
    .merge();
}
