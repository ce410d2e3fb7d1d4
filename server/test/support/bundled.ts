import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { inCache, root } from '../../../scripts/lib/paths.mjs';

const bundles = new Map<string, Promise<string>>();

async function bundle(file: string) {
  const name = file.replaceAll('/', '-');
  const outdir = inCache('programs');
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: { [name]: file },
    outdir,
    outExtension: { '.js': '.mjs' },
    tsconfig: 'tsconfig.base.json',
    bundle: true,
    // In one file, every start would load the packages that only a dynamic import needs.
    splitting: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    write: false,
  });
  const program = join(outdir, `${name}.mjs`);
  await mkdir(outdir, { recursive: true });
  // Another worker may be running the program just now, so each file is replaced in one step, and its entry last.
  for (const { path, contents } of outputFiles.toSorted(
    (a, b) => Number(a.path === program) - Number(b.path === program),
  )) {
    const draft = `${path}.${randomUUID()}`;
    await writeFile(draft, contents);
    await rename(draft, path);
  }
  return program;
}

/** A TypeScript program of this repository bundled for Node, which starts several times quicker than under tsx. */
export function bundled(file: string): Promise<string> {
  const program = bundles.get(file) ?? bundle(file);
  bundles.set(file, program);
  return program;
}
