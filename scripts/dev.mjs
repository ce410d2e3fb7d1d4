import { build } from './build/targets.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { main, run, stopChildren, tool } from './lib/processes.mjs';

await main(async (serverArguments) => {
  await ensurePackages();
  await build(['reference']);

  const watch = [...tool('tsx'), 'watch', '--clear-screen=false', '--tsconfig', 'server/tsconfig.json'];
  const both = [
    run([...watch, 'server/src/main.ts', 'start', '--demo', ...serverArguments]),
    run([...tool('vite'), '--config', 'reference-ui/vite.config.ts', '--clearScreen', 'false'], {
      env: { LICET_URL: `http://127.0.0.1:${process.env.PORT ?? 4000}` },
    }),
  ];

  // Either one is of no use without the other.
  const { code } = await Promise.race(both);
  stopChildren('SIGTERM');
  await Promise.all(both);
  return code;
});
