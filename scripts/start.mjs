import { pathToFileURL } from 'node:url';
import { build } from './build/targets.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { fromRoot } from './lib/paths.mjs';
import { main } from './lib/processes.mjs';

await main(async () => {
  await ensurePackages();
  await build();
});

// The server takes over this process, so that signals and the exit code need no relaying.
if (!process.exitCode) {
  const server = fromRoot('dist/server/main.js');
  process.argv.splice(1, 1, server, 'start', '--demo');
  await import(pathToFileURL(server).href);
}
