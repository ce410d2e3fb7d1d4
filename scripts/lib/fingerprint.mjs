import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './paths.mjs';

/** The files at or under each entry, relative to `base`, in a stable order. A missing entry has none. */
export function listFiles(base, entries) {
  return entries.flatMap((entry) => {
    const stats = statSync(path.join(base, entry), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? [entry] : [];

    const names = readdirSync(path.join(base, entry)).filter((name) => name !== 'node_modules');
    return listFiles(
      base,
      names.sort().map((name) => `${entry}/${name}`),
    );
  });
}

function fingerprint(base, entries) {
  const hash = createHash('sha256');
  for (const file of listFiles(base, entries).filter((name) => !/\.test\.tsx?$/.test(name))) {
    const content = readFileSync(path.join(base, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

/**
 * Does the work unless it already succeeded on these very inputs, and its outputs are as it left them.
 * Answers whether it ran. Test files are no part of either.
 */
export async function unlessUnchanged({ name, inputs, outputs = [], base = root }, work) {
  const stampFile = path.join(base, '.cache', 'stamps', name);
  mkdirSync(path.dirname(stampFile), { recursive: true });

  // Taken before the work, so that an edit made meanwhile is noticed next time.
  const before = fingerprint(base, inputs);
  const stamp = () => `${before} ${fingerprint(base, outputs)}`;
  if (readFileSync(stampFile, { encoding: 'utf8', flag: 'a+' }) === stamp()) return false;

  rmSync(stampFile, { force: true });
  await work();
  writeFileSync(stampFile, stamp());
  return true;
}
