import { build, targetNames } from './build/targets.mjs';
import { choose } from './lib/choose.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { main } from './lib/processes.mjs';

await main(async (wanted) => {
  const names = choose(targetNames, wanted);
  await ensurePackages();
  await build(names);
});
