import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { build } from './build/targets.mjs';
import { ensurePackages, packagesAreInstalled } from './lib/packages.mjs';
import { root } from './lib/paths.mjs';
import { main } from './lib/processes.mjs';

const { env } = process;
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
const isThisFolder = (folder = '') => existsSync(folder) && realpathSync(folder) === realpathSync(root);

/**
 * To install from a git URL, npm clones it, runs a second `npm install` in the clone, then packs the clone.
 * That second npm inherits --global, so it replaces the folder being installed with a link to the clone,
 * which is deleted a moment later. This puts the folder back.
 *
 * It relies on `bundleDependencies` in package.json: npm unpacks a package that has one before its other
 * dependencies, so that nothing is being written to the folder meanwhile.
 */
function undoGlobalLinkToClone() {
  const target = path.join(env.npm_config_global_prefix, 'lib', 'node_modules', env.npm_package_name);
  if (!isThisFolder(target) || !lstatSync(target).isSymbolicLink()) return;
  unlinkSync(target);
  mkdirSync(target);
}

/** As after `npm ci --omit=dev` in the checkout: the build tools were left out on purpose. */
function buildToolsWereDeclined() {
  const installsHere =
    ['ci', 'install'].includes(env.npm_command) && !isGlobal && isThisFolder(env.npm_config_local_prefix);
  return installsHere && !packagesAreInstalled();
}

// npm runs this after installing in the checkout, and before it packs a checkout or a clone.
await main(async () => {
  if (env.LICET_SKIP_PREPARE || buildToolsWereDeclined()) return;
  if (isGlobal && env._PACOTE_NO_PREPARE_) return undoGlobalLinkToClone();

  await ensurePackages();
  await build();
});
