import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { format, resolveConfig } from 'prettier';
import { expect, it } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.mjs';
import { describeCommands, isBulk, readExample, type Described } from '../test/command-tree';
import { runInProcess } from '../test/in-process';
import { exitCodes } from './exit-codes';

const commands = describeCommands();
const leaves = commands.filter(({ command }) => command.commands.length === 0);
const page = fromRoot('docs/cli.md');

/** The command that a line would run. */
async function commandOf(line: string) {
  const tree = describeCommands();
  let reached = '';
  for (const { name, command } of tree) if (command.commands.length === 0) command.action(() => void (reached = name));
  const { args } = readExample(line, (variable) => (variable === 'MONTH' ? '2027-03' : `0x${'a'.repeat(40)}`));
  await tree[0].command.parseAsync(args, { from: 'user' });
  return reached;
}

it.each(commands)('"licet $name --help" has examples, which parse', async ({ name, examples }) => {
  expect(examples).not.toEqual([]);
  for (const example of examples) expect(await commandOf(example), example).toMatch(new RegExp(`^(?=.)${name}`));
});

it("parses the commands of the studio's guide", async () => {
  const lines = (await readFile(fromRoot('docs/studio-guide.md'), 'utf8')).match(/^licet .*/gm) ?? [];
  expect(lines).not.toEqual([]);
  for (const line of lines) expect(await commandOf(line), line).not.toBe('');
});

it('describes every flag, and takes no secret in one', () => {
  const options = commands.flatMap(({ command }) => command.options);
  expect(options.filter(({ description }) => !description).map(({ flags }) => flags)).toEqual([]);
  expect(options.map(({ flags }) => flags).filter((flags) => /(password|secret|token)\S* </.test(flags))).toEqual([]);
});

it('gives a flag one kind of value everywhere, and names an id for what it is of', () => {
  const options = commands.flatMap(({ command }) => command.options);
  const isOdd = ({ long, required }: (typeof options)[number]) =>
    options.some((other) => other.long === long && other.required !== required);
  expect(options.filter(isOdd).map(({ flags }) => flags)).toEqual([]);
  expect(commands.flatMap(({ command }) => command.registeredArguments.map((each) => each.name()))).not.toContain('id');
});

it.each([
  [['assets', 'get', ''], '<assetId> is empty'],
  [['audit', ''], '<licenseId> is empty'],
  [['trace', 'entitlements', 'one', ''], '<assetIds> is empty'],
  [['licenses', 'revoke', 'one', '--asset', ''], '--asset <assetId> is empty'],
  [['assets', 'update', 'one', '--title', 'Fox', '--terms', ''], '--terms <file> is empty'],
  [['licenses', 'contracts', 'upload', 'one', 'gone.pdf'], 'gone.pdf: No such file or folder.'],
  [['licenses', 'schedule', 'one', '--terms', '.'], '.: It is a folder.'],
  [['licenses', 'statements', 'month', 'December'], 'Write it like 2027-03.'],
  [['holds', 'create', 'one', 'Film', '--to', '05/01/2027'], 'Write it like 2027-03-01.'],
  [['trace', 'events', '--project', 'one', '--from', ''], 'Write it like 2027-03-01 or'],
  [['assets', 'get'], "Missing required argument 'assetId'."],
  [['asets'], "Unknown command 'asets'. Did you mean assets?"],
  [['assets', 'export', 'one.csv', '-o', 'other.csv'], 'Name the file once'],
])('refuses %j before it calls the server', async (args, reason) => {
  const finished = await runInProcess(args, { env: {}, cwd: tmpdir() });
  expect(finished).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
});

function section({ name, command, examples }: Described) {
  const help = command.createHelp();
  const usage = ['licet', name, command.usage().replace('[options]', '').trim()].join(' ').trim();
  const items = [
    ...command.registeredArguments
      .filter((each) => each.description)
      .map((each) => [each.name(), help.argumentDescription(each)]),
    ...command.options.map((each) => [each.flags, help.optionDescription(each)]),
  ].map(([term, meaning]) => `- \`${term}\`: ${meaning.replaceAll('"', '')}`);
  return [
    `### ${name}`,
    `\`${usage}\`: ${command.description()}.`,
    items.join('\n'),
    isBulk(name) ? 'See [bulk upload](bulk-upload.md).' : ['```sh', ...examples, '```'].join('\n'),
  ].join('\n\n');
}

// To rewrite the reference after changing a command: npx vitest run cli/src/program --update
it('has a reference that is made from the command tree', async () => {
  const [guide] = (await readFile(page, 'utf8')).split('\n## Commands\n');
  const asking = leaves.filter(({ command }) => command.options.some(({ long }) => long === '--yes'));
  for (const { name } of asking) expect(guide).toContain(`\`${name}\``);
  for (const { long } of commands[0].command.options) expect(guide).toContain(`\`${long}\``);
  for (const code of Object.values(exitCodes)) expect(guide).toMatch(new RegExp(`^\\| ${code} `, 'm'));

  const text = [
    guide,
    '## Commands',
    'In the examples, `$ASSET` and the like stand for your own ids.',
    ...leaves.map(section),
  ].join('\n\n');
  await expect(await format(text, { ...(await resolveConfig(page)), filepath: page })).toMatchFileSnapshot(page);
});
