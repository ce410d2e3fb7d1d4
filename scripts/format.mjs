import { ensurePackages } from './lib/packages.mjs';
import { main, run, tool } from './lib/processes.mjs';

await main(async (paths) => {
  await ensurePackages();
  const files = paths.length > 0 ? paths : ['.'];
  return (await run([...tool('prettier'), '--write', '--list-different', '--ignore-unknown', ...files])).code;
});
