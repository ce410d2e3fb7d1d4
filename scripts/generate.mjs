import { choose } from './lib/choose.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { main, runOrThrow } from './lib/processes.mjs';

// In order: the SDK is generated from the bundle that the contract step writes.
const steps = ['contract', 'sdk', 'registry'];

await main(async (wanted) => {
  const names = choose(steps, wanted);
  await ensurePackages();
  for (const name of names) {
    await runOrThrow(`Generating ${name}`, [process.execPath, `scripts/generate/${name}.mjs`]);
    console.log(`Generated ${name}`);
  }
});
