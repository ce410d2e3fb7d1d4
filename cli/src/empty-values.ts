import type { Command } from 'commander';
import { CliError } from './exit-codes';

/** The placeholders of ids and files, which unlike a text are never meant to be empty. */
const NEVER_EMPTY = /[<[](\w*Ids?|id|account|certificate|file|folder|hash|paths)(\.{3})?[>\]]/;

/** A script's unset variable arrives as "". Taken for a value that was left out, it would widen what the command does. */
export function refuseEmptyValues(command: Command): void {
  const given: [string, unknown][] = [
    ...command.registeredArguments.map((each, at): [string, unknown] => [
      `<${each.name()}>`,
      command.processedArgs[at],
    ]),
    ...command.options.map((each): [string, unknown] => [each.flags, command.getOptionValue(each.attributeName())]),
  ];
  const [name] = given.find(([name, value]) => NEVER_EMPTY.test(name) && [value].flat().includes('')) ?? [];
  if (name) throw new CliError(`${name} is empty. If a variable holds it, check that it is set.`, 'usage');
}
