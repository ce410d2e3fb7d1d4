import { realpathSync } from 'node:fs';
import { build } from './build/targets.mjs';
import { ensurePackages, packagesAreInstalled } from './lib/packages.mjs';
import { root } from './lib/paths.mjs';
import { main } from './lib/processes.mjs';

/** As after `npm ci --omit=dev` in the checkout: the build tools were left out on purpose. */
function buildToolsWereDeclined({ npm_command, npm_config_global, npm_config_local_prefix }) {
  const installsHere =
    npm_config_global !== 'true' && realpathSync(npm_config_local_prefix ?? '/') === realpathSync(root);
  return ['ci', 'install'].includes(npm_command) && installsHere && !packagesAreInstalled();
}

// npm runs this before packing, and when it installs the package from a git URL.
await main(async () => {
  if (process.env.LICET_SKIP_PREPARE || buildToolsWereDeclined(process.env)) return;
  await ensurePackages();
  await build();
});
