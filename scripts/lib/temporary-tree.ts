import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export function writeTree(base: string, files: Record<string, string>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(base, name)), { recursive: true });
    writeFileSync(path.join(base, name), content);
  }
}

/** A folder holding these files, removed when the current test ends. */
export function temporaryTree(files: Record<string, string>): string {
  const base = mkdtempSync(path.join(tmpdir(), 'licet-tree-'));
  onTestFinished(() => rmSync(base, { recursive: true, force: true }));
  writeTree(base, files);
  return base;
}
