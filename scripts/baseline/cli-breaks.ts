import { isDeepStrictEqual } from 'node:util';
import type { CliSurface, CommandSurface, Flag, Input } from './cli-surface';

/** Each way in which a command line that worked with the released CLI could fail with this one, or mean something else. */
export function breaksOfCli(released: CliSurface, now: CliSurface): string[] {
  const commands = Object.entries(released.commands).flatMap(([name, was]) => {
    const command = commandTypedAs(name, now);
    const faults = command ? breaksOfCommand(was, command) : ['the command is gone'];
    const lostAliases = (was.aliases ?? []).filter(
      (alias) => commandTypedAs(name.replace(/\S+$/, alias), now) !== command,
    );
    return [...faults, ...lostAliases.map((alias) => `the alias ${alias} is gone`)].map((fault) => `${name}: ${fault}`);
  });
  return [
    ...commands,
    ...missing(released.variables, now.variables).map((name) => `${name} is no longer read`),
    ...Object.entries(released.exitCodes)
      .filter(([meaning, code]) => now.exitCodes[meaning] !== code)
      .map(([meaning, code]) => `exit code ${code} no longer means "${meaning}"`),
    ...missing(released.manifestHeadings, now.manifestHeadings).map((name) => `the column "${name}" is no longer read`),
  ];
}

/** A command may be renamed, if its old name stays as an alias. */
function commandTypedAs(typed: string, { commands }: CliSurface): CommandSurface | undefined {
  const [program = '', ...words] = typed.split(' ');
  let path = program;
  for (const word of words) {
    const isAlias = (name: string): boolean =>
      name.replace(/ \S+$/, '') === path && (commands[name]?.aliases ?? []).includes(word);
    path = Object.keys(commands).find(isAlias) ?? `${path} ${word}`;
  }
  return commands[path];
}

function breaksOfCommand(was: CommandSurface, now: CommandSurface): string[] {
  const [oldArguments, newArguments] = [was.arguments ?? [], now.arguments ?? []];
  const [oldFlags, newFlags] = [was.flags ?? {}, now.flags ?? {}];
  return [
    // Only a name shows that two arguments have changed places.
    ...oldArguments.flatMap((old, at) => {
      const argument = newArguments[at];
      const faults = argument?.name === old.name ? breaksOfInput(old, argument) : ['is gone, or has moved'];
      return faults.map((fault) => `<${old.name}> ${fault}`);
    }),
    ...newArguments
      .slice(oldArguments.length)
      .flatMap(({ name, required }) => (required ? `<${name}> is new and required` : [])),
    ...Object.entries(oldFlags).flatMap(([name, old]) => {
      const flag = newFlags[name];
      const faults = flag ? breaksOfFlag(old, flag, Object.keys(oldFlags)) : ['is gone'];
      return faults.map((fault) => `${name} ${fault}`);
    }),
    ...Object.entries(newFlags).flatMap(([name, { required }]) =>
      required && !oldFlags[name] ? `${name} is new and required` : [],
    ),
  ];
}

function breaksOfFlag(was: Flag, now: Flag, oldFlags: string[]): string[] {
  const faults = breaksOfInput(was, now);
  // A flag that had no value would swallow the argument after it, even if its new value were optional.
  if (was.value !== now.value && !(was.value === 'required' && now.value === 'optional')) {
    faults.push(now.value ? 'now takes the word after it' : 'no longer takes a value');
  }
  if (was.short && was.short !== now.short) faults.push(`is no longer ${was.short}`);
  if (was.variable && was.variable !== now.variable) faults.push(`no longer reads ${was.variable}`);
  const conflicts = missing(now.conflicts ?? [], was.conflicts ?? []).filter((name) => oldFlags.includes(name));
  return [...faults, ...conflicts.map((name) => `no longer goes with ${name}`)];
}

function breaksOfInput(was: Input, now: Input): string[] {
  const faults: string[] = [];
  if (now.required && !was.required) faults.push('is now required');
  if (was.repeatable && !now.repeatable) faults.push('no longer takes several');
  if (now.choices && !was.choices) faults.push(`now takes only ${now.choices.join(', ')}`);
  if (now.choices) faults.push(...missing(was.choices ?? [], now.choices).map((choice) => `no longer takes ${choice}`));
  if (!was.required && !isDeepStrictEqual(was.default, now.default)) faults.push('has another default');
  return faults;
}

function missing(wanted: string[], present: string[]): string[] {
  return wanted.filter((name) => !present.includes(name));
}
