import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** The absolute path of a file in this checkout. */
export function fromRoot(...segments) {
  return path.join(root, ...segments);
}

/** The absolute path of a file in the checkout's cache, which is safe to delete. */
export function inCache(...segments) {
  return fromRoot('.cache', ...segments);
}
