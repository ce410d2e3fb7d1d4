import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { findFiles } from './find-files';

let folder: string;
const at = (name: string) => path.join(folder, name);
const found = (...paths: string[]) =>
  findFiles(paths.map(at)).files.map(({ path: file, problem }) => path.relative(folder, file) + (problem ? '!' : ''));

beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'licet-find-'));
  const art = ['b.png', 'deep/a.PNG', 'deep/c.wav', 'deep/THUMBS.DB', '.git/c.png', '._b.png'].map(
    (name) => `art/${name}`,
  );
  const odd = ['[final]/x.png', 'f/y.png', 'a[1].png', 'a1.png', '*.png', 'cafe\u0301 (2).png'].map(
    (name) => `odd/${name}`,
  );
  for (const name of [...art, ...odd]) {
    await mkdir(path.dirname(at(name)), { recursive: true });
    await writeFile(at(name), 'x');
  }
  await symlink(at('art'), at('art/deep/loop'));
  await symlink(at('gone'), at('art/broken.png'));
  await symlink(at('art/self'), at('art/self'));
});
afterAll(() => rm(folder, { recursive: true }));

it('lists each file once, past links that loop and one that leads nowhere', () => {
  expect(found('art', 'art/b.png')).toEqual([
    'art/b.png',
    'art/broken.png!',
    'art/deep/a.PNG',
    'art/deep/c.wav',
    'art/self!',
  ]);
  expect(findFiles([at('art')]).skipped).toEqual(['art/._b.png', 'art/.git', 'art/deep/THUMBS.DB'].map(at));
});

it.each([
  ['art/*.png', ['art/b.png', 'art/broken.png!']],
  ['art/**/*.png', ['art/b.png', 'art/broken.png!', 'art/deep/a.PNG']],
  ['art/*/*.{wav,mp4}', ['art/deep/c.wav']],
  ['art/*.mp4', ['art/*.mp4!']],
  ['nowhere/*.png', ['nowhere/*.png!']],
  ['odd/a[1].png', ['odd/a[1].png']],
  ['odd/a[0-9].png', ['odd/a1.png']],
  ['odd/*.png', ['odd/*.png']],
  ['odd/[final]/*.png', ['odd/[final]/x.png']],
  ['odd/caf\u00e9 (?).png', ['odd/cafe\u0301 (2).png']],
])('expands %s', (pattern, files) => {
  expect(found(pattern)).toEqual(files);
});
