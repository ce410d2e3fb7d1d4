import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeSnapshot } from './snapshot';

test('writing a snapshot removes what a crash left long ago, and nothing else', () => {
  const folder = mkdtempSync(join(tmpdir(), 'licet-snapshot-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['index.abandoned.part', 'other.old.part', 'index.under-way.part']) {
    writeFileSync(join(folder, name), '');
    if (!name.includes('under-way')) utimesSync(join(folder, name), 0, 0);
  }
  writeSnapshot(join(folder, 'index'), 1, []);
  expect(readdirSync(folder).sort()).toEqual(['index', 'index.under-way.part', 'other.old.part']);
});
