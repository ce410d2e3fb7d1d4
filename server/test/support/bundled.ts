import { randomUUID } from 'node:crypto';
import { rename } from 'node:fs/promises';
import { build } from 'esbuild';
import { inCache, root } from '../../../scripts/lib/paths.mjs';

const bundles = new Map<string, Promise<string>>();

async function bundle(file: string) {
  const program = inCache('programs', `${file.replaceAll('/', '-')}.mjs`);
  // Another worker may be running the program just now, so it is replaced in one step.
  const outfile = `${program}.${randomUUID()}.mjs`;
  await build({
    absWorkingDir: root,
    entryPoints: [file],
    outfile,
    tsconfig: 'tsconfig.base.json',
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  });
  await rename(outfile, program);
  return program;
}

/** A TypeScript program of this repository as one file for Node, which starts several times quicker than under tsx. */
export function bundled(file: string): Promise<string> {
  const program = bundles.get(file) ?? bundle(file);
  bundles.set(file, program);
  return program;
}
