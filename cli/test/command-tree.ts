import type { Command } from 'commander';
import { createProgram } from '../src/program';

export interface Described {
  /** As "licenses contracts upload". Empty for `licet` itself. */
  name: string;
  command: Command;
  examples: string[];
}

/** Every command that `--help` shows, with the examples that it prints. */
export function describeCommands(command = createProgram(), name = ''): Described[] {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  const examples = /\nExamples:\n((?: {2}.*\n)+)/.exec(help)?.[1].trim().split(/\n +/) ?? [];
  const shown = command.createHelp().visibleCommands(command);
  const subcommands = command.commands.filter((each) => shown.includes(each));
  return [
    { name, command, examples },
    ...subcommands.flatMap((each) => describeCommands(each, `${name} ${each.name()}`.trim())),
  ];
}

/** These have a page and tests of their own. */
export const isBulk = (name: string) => name === 'assets upload' || name === 'assets export';

/** Reads an example as a shell would: its arguments, and the file that is its standard input. */
export function readExample(example: string, variable: (name: string) => string) {
  const words = (example.replace(/\s+#.*/, '').match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) =>
    word.replace(/^(["'])(.*)\1$/, '$2').replace(/\$([A-Z_]+)/g, (_all, name) => variable(name)),
  );
  const end = words.findIndex((word) => /^[<>|]$/.test(word));
  return {
    args: words.slice(1, end < 0 ? undefined : end),
    inputFile: words[end] === '<' ? words[end + 1] : undefined,
  };
}
