import { build } from './build/targets.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { main, run, ScriptError } from './lib/processes.mjs';
import { ensureProgram } from './lib/programs.mjs';

await main(async (wanted) => {
  await ensurePackages();
  await build(['server', 'cli']);
  const { problem } = await ensureProgram('mysql');
  if (problem) throw new ScriptError(problem);

  const { code } = await run([process.execPath, '--import', 'tsx', 'server/bench/main.ts', ...wanted]);
  return code;
});
