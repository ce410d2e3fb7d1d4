import { cp, rm } from 'node:fs/promises';
import { unlessUnchanged } from '../lib/fingerprint.mjs';
import { fromRoot } from '../lib/paths.mjs';
import { runOrThrow, tool } from '../lib/processes.mjs';
import { addStylesheetLicenses } from './licenses.mjs';
import { buildProgram } from './program.mjs';

const everyTarget = ['package.json', 'package-lock.json', 'tsconfig.base.json', 'scripts/build'];
const sdk = ['sdk/src', 'sdk/generated'];
const threads = { 'match-thread': fromRoot('server/src/platform/matching/thread.ts') };
const swaggerFiles = [
  'swagger-ui-bundle.js',
  'swagger-ui-bundle.js.LICENSE.txt',
  'swagger-ui.css',
  'LICENSE',
  'NOTICE',
];

// glibc keeps freed memory in an arena for each thread, 50 MB in all, unless it is told otherwise before Node starts.
// The second line is a command to sh, and a comment to Node.
const launcher = `#!/bin/sh\n':' //; MALLOC_ARENA_MAX="\${MALLOC_ARENA_MAX:-2}" exec node "$0" "$@"`;

async function buildUi() {
  const command = [...tool('vite'), 'build', '--config', 'reference-ui/vite.config.ts'];
  // Under any other NODE_ENV, Vite would ship React's development build.
  await runOrThrow('Building ui', command, { env: { NODE_ENV: 'production' } });
  await addStylesheetLicenses();
}

async function buildReference() {
  await cp(fromRoot('scripts/reference'), fromRoot('dist/reference'), { recursive: true });
  for (const file of swaggerFiles) {
    await cp(fromRoot('node_modules/swagger-ui-dist', file), fromRoot('dist/reference/swagger-ui', file));
  }
}

/** Each target writes `dist/<name>`. */
const targets = {
  server: {
    inputs: ['server/src', 'migrations', 'common'],
    build: () => buildProgram('server', { threads, launcher }),
  },
  cli: { inputs: ['cli/src', 'common', ...sdk], build: () => buildProgram('cli') },
  ui: { inputs: ['reference-ui', ...sdk], build: buildUi },
  reference: { inputs: ['scripts/reference'], build: buildReference },
};

export const targetNames = Object.keys(targets);

/** Builds the named targets whose inputs changed. Progress goes to stderr, which keeps `npm pack --json` readable. */
export async function build(names = targetNames) {
  for (const name of names) {
    const output = `dist/${name}`;
    const inputs = [...everyTarget, ...targets[name].inputs];

    await unlessUnchanged({ name: `build-${name}`, inputs, outputs: [output] }, async () => {
      console.error(`Building ${name}...`);
      await rm(fromRoot(output), { recursive: true, force: true });
      await targets[name].build();
    });
  }
}
