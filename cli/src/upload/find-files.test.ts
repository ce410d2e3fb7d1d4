import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { findFiles } from './find-files';

it('lists each file once, past a link that loops and one that leads nowhere', async () => {
  const folder = await mkdtemp(path.join(tmpdir(), 'licet-find-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const at = (name: string) => path.join(folder, name);
  await Promise.all(['deep', '.git'].map((name) => mkdir(at(name))));
  await Promise.all(['b.png', 'deep/a.png', 'deep/THUMBS.DB', '.git/c.png'].map((name) => writeFile(at(name), 'x')));
  await symlink(folder, at('deep/loop'));
  await symlink(at('gone'), at('broken.png'));

  expect(await findFiles([folder, at('b.png')])).toEqual({
    files: [at('b.png'), at('deep/a.png')],
    skipped: [at('.git'), at('deep/THUMBS.DB')],
    unreadable: [{ file: at('broken.png'), error: expect.objectContaining({ code: 'ENOENT' }) }],
  });
});
