import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './paths.mjs';
import { npm, runOrThrow, ScriptError } from './processes.mjs';

function lockedPackages(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** Whether node_modules holds what the lock file asks for. npm writes its own record last, when all went well. */
export function packagesAreInstalled(base = root) {
  const installed = lockedPackages(path.join(base, 'node_modules', '.package-lock.json'));
  return Object.entries(lockedPackages(path.join(base, 'package-lock.json')))
    .filter(([folder, { optional }]) => folder !== '' && (!optional || folder in installed))
    .every(([folder, { version }]) => installed[folder]?.version === version && existsSync(path.join(base, folder)));
}

function assertNodeVersion() {
  const { engines } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
  const oldest = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    throw new ScriptError(`Licet needs Node.js ${oldest} or later. This is ${process.versions.node}.`);
  }
}

/** Installs the locked packages if any is missing or out of date. */
export async function ensurePackages() {
  assertNodeVersion();
  if (packagesAreInstalled()) return;

  console.error('Installing packages...');
  // The flags override what an outer `npm install --global`, `npm pack --dry-run` or NODE_ENV would pass down.
  const flags = ['--include=dev', '--include=optional', '--global=false', '--location=project', '--dry-run=false'];
  await runOrThrow(
    'Installing packages',
    [...npm(), 'install', '--no-save', '--no-audit', `--prefix=${root}`, ...flags],
    {
      env: { LICET_SKIP_PREPARE: 'true' },
    },
  );
}
