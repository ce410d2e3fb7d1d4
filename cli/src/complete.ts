import type { Command, Option } from 'commander';

export interface Candidate {
  word: string;
  description: string;
}

/** What the last of these words may become. With no candidate, the shell offers file names. */
export function complete(program: Command, words: string[]): Candidate[] {
  const typed = words.at(-1) ?? '';
  let command = program;
  let awaitingValue: Option | undefined;
  let position = 0;
  for (const word of words.slice(0, -1)) {
    if (awaitingValue) awaitingValue = undefined;
    else if (word.startsWith('-')) awaitingValue = optionWithValue(command, word);
    else {
      const subcommand = command.commands.find((each) => each.name() === word);
      if (subcommand) command = subcommand;
      else if (word !== 'help' || command.commands.length === 0) position++;
    }
  }
  const candidates = awaitingValue ? choices(awaitingValue) : candidatesFor(command, position, typed);
  return candidates.filter(({ word }) => word.toLowerCase().startsWith(typed.toLowerCase()));
}

function candidatesFor(command: Command, position: number, typed: string): Candidate[] {
  const flag = /^(--[\w-]+)=/.exec(typed)?.[1];
  if (flag) return choices(optionWithValue(command, flag), `${flag}=`);
  if (typed.startsWith('-')) {
    return optionsOf(command).map(({ long = '', description }) => ({ word: long, description }));
  }
  if (command.commands.length === 0) return choices(command.registeredArguments[position]);
  const subcommands = position === 0 ? command.createHelp().visibleCommands(command) : [];
  return subcommands.map((each) => ({ word: each.name(), description: each.description() }));
}

function optionsOf(command: Command): Option[] {
  const help = command.createHelp();
  return [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)];
}

function optionWithValue(command: Command, flag: string): Option | undefined {
  return optionsOf(command).find(({ long, short, required }) => required && (flag === long || flag === short));
}

function choices(source: { argChoices?: string[] } | undefined, prefix = ''): Candidate[] {
  return (source?.argChoices ?? []).map((value) => ({ word: prefix + value, description: '' }));
}
