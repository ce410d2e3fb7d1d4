import { readFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { expect, it } from 'vitest';
import { fromRoot } from '../lib/paths.mjs';
import { breaksOfCli } from './cli-breaks';
import { BASELINE, describeCli, describeCommands, type CliSurface } from './cli-surface';

it('keeps every command line of the released CLI working', async () => {
  expect(breaksOfCli(JSON.parse(await readFile(BASELINE, 'utf8')), await describeCli())).toEqual([]);
});

it('finds the variables that the CLI documents, and no other', async () => {
  const documented = (await readFile(fromRoot('docs/cli.md'), 'utf8')).match(/\b(LICET|XDG)_[A-Z_]+/g);
  expect(new Set((await describeCli()).variables)).toEqual(new Set(documented));
});

type Build = (get: Command) => unknown;

function cliWith(build: Build, rest: Partial<CliSurface> = {}): CliSurface {
  const program = new Command('licet');
  build(program.command('get'));
  const others = { variables: ['LICET_URL'], exitCodes: { usage: 2 }, manifestHeadings: ['file'] };
  return JSON.parse(JSON.stringify({ commands: describeCommands(program), ...others, ...rest }));
}

const bare: Build = () => undefined;
const flag =
  (flags: string, description = ''): Build =>
  (get) =>
    get.option(flags, description);
const role =
  (change: (option: Option) => Option): Build =>
  (get) =>
    get.addOption(change(new Option('--role <role>')));
const taking =
  (list: string): Build =>
  (get) =>
    get.arguments(list);
const csvAndLimit =
  (conflicts: string[]): Build =>
  (get) =>
    get.addOption(new Option('--csv').conflicts(conflicts)).option('--limit');

it.each<[string, Build, Build]>([
  ['the command is gone', bare, (get) => get.name('show')],
  ['the alias show is gone', (get) => get.alias('show'), bare],
  ['<id> is gone, or has moved', taking('<id>'), bare],
  ['<id> is gone, or has moved', taking('<id> <file>'), taking('<file> <id>')],
  ['<id> is now required', taking('[id]'), taking('<id>')],
  ['<id> no longer takes several', taking('<id...>'), taking('<id>')],
  ['<file> is new and required', taking('<id>'), taking('<id> <file>')],
  ['--yes is gone', flag('--yes'), bare],
  ['--yes is no longer -y', flag('-y, --yes'), flag('--yes')],
  ['--pdf now takes the word after it', flag('--pdf'), flag('--pdf [file]')],
  ['--pdf now takes the word after it', flag('--pdf [file]'), flag('--pdf <file>')],
  ['--pdf no longer takes a value', flag('--pdf <file>'), flag('--pdf')],
  ['--tag no longer takes several', flag('--tag <tag>', 'a tag; repeatable'), flag('--tag <tag>')],
  ['--role is now required', flag('--role <role>'), role((option) => option.makeOptionMandatory())],
  ['--role is new and required', bare, role((option) => option.makeOptionMandatory())],
  ['--role no longer takes b', role((option) => option.choices(['a', 'b'])), role((option) => option.choices(['a']))],
  ['--role now takes only a', flag('--role <role>'), role((option) => option.choices(['a']))],
  ['--role has another default', role((option) => option.default('a')), role((option) => option.default('b'))],
  ['--role no longer reads ROLE', role((option) => option.env('ROLE')), flag('--role <role>')],
  ['--limit no longer goes with --csv', csvAndLimit([]), csvAndLimit(['limit'])],
])('notices that %s', (fault, before, after) => {
  expect(breaksOfCli(cliWith(before), cliWith(after))).toContain(`licet get: ${fault}`);
});

it('notices a variable, an exit code and a column that are lost', () => {
  const now = cliWith(bare, { variables: [], exitCodes: { usage: 64 }, manifestHeadings: [] });
  expect(breaksOfCli(cliWith(bare), now)).toEqual([
    'LICET_URL is no longer read',
    'exit code 2 no longer means "usage"',
    'the column "file" is no longer read',
  ]);
});

it.each<[string, Build, Build]>([
  ['a new command', bare, (get) => get.parent?.command('put').argument('<id>').requiredOption('--to <name>')],
  ['a new name beside the old', taking('<id>'), (get) => get.name('show').alias('get').argument('<id>')],
  ['a new optional argument', taking('<id>'), taking('<id> [file]')],
  ['an argument that takes none or more', taking('<id>'), taking('[id...]')],
  ['a new short flag', flag('--yes'), flag('-y, --yes')],
  ['a new flag that excludes an old one', flag('--limit'), csvAndLimit(['limit'])],
  ['a new choice', role((option) => option.choices(['a'])), role((option) => option.choices(['a', 'b']))],
  [
    'a default for what was required',
    role((option) => option.makeOptionMandatory()),
    role((option) => option.default('a')),
  ],
])('lets %s pass', (_change, before, after) => {
  const more = {
    variables: ['LICET_URL', 'LICET_NEW'],
    exitCodes: { usage: 2, busy: 5 },
    manifestHeadings: ['file', 'x'],
  };
  expect(breaksOfCli(cliWith(before), cliWith(after, more))).toEqual([]);
});
