import { rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { unlessUnchanged } from './fingerprint.mjs';
import { temporaryTree, writeTree } from './temporary-tree';

async function builtOnce() {
  const base = temporaryTree({ 'src/main.ts': 'one' });
  const task = { name: 'build', inputs: ['src'], outputs: ['dist'], base };
  const build = (work = () => writeTree(base, { 'dist/main.js': 'built' })) => unlessUnchanged(task, work);
  expect(await build()).toBe(true);
  return { base, build };
}

test('work is skipped while only tests change', async () => {
  const { base, build } = await builtOnce();
  writeTree(base, { 'src/main.test.ts': 'a test' });
  expect(await build()).toBe(false);
});

test.each(['src/main.ts', 'src/deep/new.ts', 'dist/main.js'])('work is redone after %s is written', async (file) => {
  const { base, build } = await builtOnce();
  writeTree(base, { [file]: 'two' });
  expect(await build()).toBe(true);
});

test('work is redone when its output is gone', async () => {
  const { base, build } = await builtOnce();
  rmSync(path.join(base, 'dist'), { recursive: true });
  expect(await build()).toBe(true);
});

test('failed work is tried again', async () => {
  const { base, build } = await builtOnce();
  writeTree(base, { 'src/main.ts': 'two' });
  await expect(build(() => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
  expect(await build()).toBe(true);
});
