import { chmod, readFile } from 'node:fs/promises';
import { fromRoot, root } from '../lib/paths.mjs';
import { ScriptError } from '../lib/processes.mjs';

/** Bundles `<part>/src/main.ts`, with the SDK's source, into the executable `dist/<part>/main.js`, and `threads` beside it. */
export async function buildProgram(part, { threads = {}, launcher = '#!/usr/bin/env node' } = {}) {
  // Loaded late: on a fresh clone this file is read before esbuild is installed.
  const esbuild = await import('esbuild');
  const { dependencies } = JSON.parse(await readFile(fromRoot('package.json'), 'utf8'));
  const entry = fromRoot(part, 'src/main.ts');

  try {
    const hasShebang = (await readFile(entry, 'utf8')).startsWith('#!');
    await esbuild.build({
      absWorkingDir: root,
      entryPoints: { main: entry, ...threads },
      outdir: `dist/${part}`,
      tsconfig: 'tsconfig.base.json',
      bundle: true,
      // Keeps a dynamic import lazy, so that `--help` does not load the whole program.
      splitting: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      external: Object.keys(dependencies),
      banner: hasShebang ? {} : { js: launcher },
      sourcemap: true,
      sourcesContent: false,
      logLevel: 'silent',
    });
  } catch (error) {
    throw new ScriptError(`Building ${part} failed. ${error.message}`, { cause: error });
  } finally {
    // Its helper process would otherwise live as long as the server that `npm start` goes on to run.
    await esbuild.stop();
  }
  await chmod(fromRoot('dist', part, 'main.js'), 0o755);
}
