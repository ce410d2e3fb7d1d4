// Records this release in baseline/, for later changes to be checked against. See docs/compatibility.md.
import { choose } from './lib/choose.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { main, runOrThrow } from './lib/processes.mjs';

const records = ['contract', 'sdk', 'cli', 'settings', 'data'];

await main(async (wanted) => {
  const names = choose(records, wanted);
  await ensurePackages();
  for (const name of names) {
    await runOrThrow(`Recording ${name}`, [process.execPath, `scripts/baseline/${name}.mjs`]);
    console.log(`Recorded ${name}`);
  }
});
