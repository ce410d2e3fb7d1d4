import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { fromRoot } from '../../../scripts/lib/paths.mjs';

export const inBaseline = (...segments: string[]) => fromRoot('baseline', ...segments);

export function readBaseline<Content>(...segments: string[]): Content {
  return JSON.parse(readFileSync(inBaseline(...segments), 'utf8'));
}

export async function writeBaseline(name: string, content: unknown) {
  const filepath = inBaseline(name);
  await writeFile(
    filepath,
    await format(JSON.stringify(content, null, 2), { ...(await resolveConfig(filepath)), filepath }),
  );
}
