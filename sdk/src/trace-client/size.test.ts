import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

it('bundles for a browser in under 15 kB gzipped, with no package and so no React', async () => {
  const { outputFiles, metafile } = await build({
    entryPoints: [fileURLToPath(new URL('../trace.ts', import.meta.url))],
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    metafile: true,
    write: false,
  });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(15_000);
  expect(Object.keys(metafile.inputs).filter((file) => /node_modules|hooks|react/.test(file))).toEqual([]);
});
