import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ensurePackages } from './lib/packages.mjs';
import { fromRoot } from './lib/paths.mjs';
import { main, run, runOrThrow, ScriptError } from './lib/processes.mjs';
import { ensureProgram } from './lib/programs.mjs';

const usage = 'Usage: npm run sdk:generate -- <generator> [--output <folder>] [options of OpenAPI Generator]';

/** npm runs a script in the checkout, but a path is meant from where it was typed. */
const typedIn = process.env.INIT_CWD ?? process.cwd();

async function generatorCommand() {
  const { file, problem } = await ensureProgram('java');
  if (problem) throw new ScriptError(problem);
  // Not the package's own launcher, which hands its arguments to a shell unquoted.
  return [file, '-jar', fromRoot('node_modules/@openapitools/openapi-generator-cli/bin/openapi-generator.jar')];
}

function takeOutput(options) {
  const spaced = options.flatMap((option) => /^(--output|-o)=(.*)$/s.exec(option)?.slice(1) ?? option);
  const at = spaced.findIndex((option) => option === '--output' || option === '-o');
  if (at < 0) return { rest: spaced };
  if (!spaced[at + 1]) throw new ScriptError(`${spaced[at]} needs a folder.`);
  return { output: path.resolve(typedIn, spaced[at + 1]), rest: spaced.toSpliced(at, 2) };
}

await main(async ([name, ...options]) => {
  await ensurePackages();
  const generator = await generatorCommand();
  const listed = await runOrThrow('Listing the generators', [...generator, 'list', '--short', '--include', 'all']);
  const names = listed.trim().split('\n').at(-1).split(',');
  if (!names.includes(name)) {
    const cause = name && !name.startsWith('-') ? `There is no generator "${name}".\n` : '';
    throw new ScriptError(`${cause}${usage}\nGenerators: ${names.join(', ')}`);
  }

  const { output = fromRoot('clients', name), rest } = takeOutput(options);
  const { version } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  const command = [
    ...[...generator, 'generate', '--generator-name', name, '--output', output],
    ...['--input-spec', fromRoot('server/src/generated/openapi.json')],
    ...['--additional-properties', `packageName=licet,projectName=licet,packageVersion=${version}`],
    // The tests that it would write are empty.
    ...['--global-property', 'apiTests=false,modelTests=false', ...rest],
  ];
  const { code, output: printed } = await run(command, { capture: true, cwd: typedIn });
  if (code !== 0) {
    const causes = printed.split('\n').filter((line) => !/^\[main\] (INFO|WARN)|^\s+at /.test(line));
    throw new ScriptError(`Generating the ${name} client failed.\n${causes.join('\n')}`.trimEnd());
  }
  console.log(`Generated the ${name} client in ${output}`);
});
