import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { listFiles, unlessUnchanged } from '../lib/fingerprint.mjs';
import { fromRoot, root } from '../lib/paths.mjs';
import { runOrThrow, ScriptError } from '../lib/processes.mjs';

const generatedFolders = ['server/src/generated', 'sdk/generated'];
const generatorInputs = [
  ...['openapi', 'server/contracts', 'sdk', 'scripts', 'redocly.yaml', '.prettierrc.json', '.prettierignore'],
  ...['package.json', 'package-lock.json', 'tsconfig.base.json'],
];

/** How the folders under `actual` differ from the same folders under `expected`, a line for each file. */
export function compareFolders(expected, actual, folders) {
  const wanted = listFiles(expected, folders);
  const present = listFiles(actual, folders);
  const differs = (file) => !readFileSync(path.join(expected, file)).equals(readFileSync(path.join(actual, file)));

  return [
    ...wanted.filter((file) => present.includes(file) && differs(file)).map((file) => `changed: ${file}`),
    ...wanted.filter((file) => !present.includes(file)).map((file) => `missing: ${file}`),
    ...present.filter((file) => !wanted.includes(file)).map((file) => `extra: ${file}`),
  ];
}

/** Generates afresh in a copy, so that the check neither changes the checkout nor needs git. */
async function findStaleFiles() {
  const copy = mkdtempSync(path.join(tmpdir(), 'licet-generated-'));
  try {
    for (const input of generatorInputs.filter((name) => existsSync(fromRoot(name)))) {
      cpSync(fromRoot(input), path.join(copy, input), { recursive: true });
    }
    for (const folder of generatedFolders) rmSync(path.join(copy, folder), { recursive: true, force: true });
    symlinkSync(fromRoot('node_modules'), path.join(copy, 'node_modules'), 'junction');

    await runOrThrow('Generating', [process.execPath, path.join(copy, 'scripts/generate.mjs')]);
    return compareFolders(copy, root, generatedFolders);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

export function assertGeneratedCodeIsFresh() {
  return unlessUnchanged({ name: 'generated', inputs: [...generatorInputs, ...generatedFolders] }, async () => {
    const stale = await findStaleFiles();
    if (stale.length === 0) return;
    throw new ScriptError(
      ['Generated code is stale. Run `npm run generate`, and delete extra files.', ...stale].join('\n  '),
    );
  });
}
