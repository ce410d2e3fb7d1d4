// All of the CLI that a script can name.
import { readdir, readFile } from 'node:fs/promises';
import type { Command, Option } from 'commander';
import { exitCodes } from '../../cli/src/exit-codes';
import { HEADINGS } from '../../cli/src/manifest/columns';
import { createProgram } from '../../cli/src/program';
import { fromRoot } from '../lib/paths.mjs';

export const BASELINE = fromRoot('baseline/cli.json');

/** What an argument and a flag have in common. What is false or has no limit is left out. */
export interface Input {
  required?: true;
  repeatable?: true;
  choices?: string[];
  default?: unknown;
}

export interface Flag extends Input {
  value?: 'required' | 'optional';
  short?: string;
  variable?: string;
  conflicts?: string[];
}

export interface CommandSurface {
  aliases?: string[];
  arguments?: (Input & { name: string })[];
  flags?: Record<string, Flag>;
}

export interface CliSurface {
  /** By their whole name, as "licet assets upload". */
  commands: Record<string, CommandSurface>;
  variables: string[];
  exitCodes: Record<string, number>;
  manifestHeadings: string[];
}

export async function describeCli(): Promise<CliSurface> {
  const commands = describeCommands(createProgram());
  const ofFlags = Object.values(commands).flatMap(({ flags = {} }) =>
    Object.values(flags).flatMap(({ variable }) => variable ?? []),
  );
  return {
    commands,
    variables: [...new Set([...ofFlags, ...(await variablesInSource())])].sort(),
    exitCodes,
    manifestHeadings: Object.values(HEADINGS).flat(),
  };
}

export function describeCommands(command: Command, name = command.name()): CliSurface['commands'] {
  // Every command inherits --help, which commander keeps apart from the other flags.
  const options = command.parent
    ? command.options
    : [...command.options, ...command.createHelp().visibleOptions(command)];
  const flags = options.map((option) => [option.long ?? option.flags, describeFlag(option, command)] as const);
  const own: CommandSurface = {
    aliases: unlessEmpty(command.aliases()),
    arguments: unlessEmpty(
      command.registeredArguments.map((argument) => ({
        name: argument.name(),
        required: argument.required || undefined,
        repeatable: argument.variadic || undefined,
        choices: argument.argChoices,
        default: argument.defaultValue,
      })),
    ),
    flags: flags.length > 0 ? Object.fromEntries(flags) : undefined,
  };
  const below = command.commands.flatMap((each) => Object.entries(describeCommands(each, `${name} ${each.name()}`)));
  return { [name]: own, ...Object.fromEntries(below) };
}

function describeFlag(option: Option, { options }: Command): Flag {
  const conflicts = options.filter((other) => excludes(option, other) || excludes(other, option));
  return {
    short: option.long && option.short,
    value: option.required ? 'required' : option.optional ? 'optional' : undefined,
    required: option.mandatory || undefined,
    repeatable: option.variadic || option.description.includes('; repeatable') || undefined,
    choices: option.argChoices,
    default: option.defaultValue,
    variable: option.envVar,
    conflicts: unlessEmpty(conflicts.map(({ long, flags }) => long ?? flags)),
  };
}

/** Commander's types leave `conflictsWith` out. */
function excludes(option: Option & { conflictsWith?: string[] }, other: Option): boolean {
  return option.conflictsWith?.includes(other.attributeName()) ?? false;
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

async function variablesInSource(): Promise<string[]> {
  const files = (await readdir(fromRoot('cli/src'), { recursive: true })).filter((file) =>
    /(?<!\.test)\.ts$/.test(file),
  );
  const sources = await Promise.all(files.map((file) => readFile(fromRoot('cli/src', file), 'utf8')));
  return sources.flatMap((source) => source.match(/(?<=process\.env\.)\w+/g) ?? []);
}
