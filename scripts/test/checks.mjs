import { choose } from '../lib/choose.mjs';
import { typedSource } from '../lib/parts.mjs';
import { fromRoot, inCache } from '../lib/paths.mjs';
import { runOrThrow, thriftyCollector, tool } from '../lib/processes.mjs';
import { assertContractIsKept } from './contract-changes.mjs';
import { assertGeneratedCodeIsFresh } from './generated.mjs';

// A check is `{ name, check }`. It passes unless it throws, and prints nothing, so that several can run at once.

const parts = ['reference-ui', 'server', 'cli', 'sdk'];
const command = (name, line) => ({ name, check: () => runOrThrow(name, line) });

export function types(wanted = []) {
  return choose(Object.keys(typedSource), wanted).map((part) =>
    command(`types: ${part}`, [
      ...tool('typescript', 'tsc'),
      ...['--project', part, '--noEmit', '--incremental', '--tsBuildInfoFile', inCache('tsc', `${part}.tsbuildinfo`)],
    ]),
  );
}

// Without ESLint's cache, which misses a changed type in another file.
const eslintLine = () => [
  ...tool('eslint'),
  '--max-warnings=0',
  '--no-warn-ignored',
  '--no-error-on-unmatched-pattern',
];

export function eslint(paths) {
  return command('eslint', [...eslintLine(), ...paths]);
}

/** All of `types` and of ESLint, in less time than the two take apart. */
export function typesAndEslint() {
  const checker = [process.execPath, ...thriftyCollector, fromRoot('scripts/test/check-part.mjs')];
  const typed = Object.values(typedSource).flat();
  return [
    ...Object.keys(typedSource).map((part) => command(`code: ${part}`, [...checker, part])),
    command('code: the rest', [...eslintLine(), '.', ...typed.map((folder) => `--ignore-pattern=${folder}/`)]),
  ];
}

export function prettier(paths = []) {
  const cache = ['--cache', '--cache-location', inCache('prettier.json')];
  return command('prettier', [
    ...tool('prettier'),
    '--check',
    '--ignore-unknown',
    ...cache,
    ...(paths.length > 0 ? paths : ['.']),
  ]);
}

export function importRules() {
  const sources = [...parts.map((part) => `${part}/src`), 'sdk/generated', 'sdk/examples', 'migrations', 'common'];
  return command('import rules', [...tool('dependency-cruiser', 'depcruise'), '--output-type', 'err-long', ...sources]);
}

/** The second run leaves the tests out, and so finds code that only they use. */
export function deadCode() {
  const knip = [...tool('knip'), '--no-progress', '--treat-config-hints-as-errors'];
  return [command('dead code', knip), command('dead code: what ships', [...knip, '--production'])];
}

export function contract() {
  return command('contract', [...tool('@redocly/cli', 'redocly'), 'lint', '--format=stylish']);
}

export function releasedContract() {
  return { name: 'released contract', check: assertContractIsKept };
}

export function generatedCode() {
  return { name: 'generated code', check: assertGeneratedCodeIsFresh };
}
