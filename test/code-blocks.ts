import { readFileSync } from 'node:fs';
import { fromRoot } from '../scripts/lib/paths.mjs';

/** The blocks of one language on a page of the docs, joined into one program. */
export function codeBlocks(page: string, language: string): string {
  const text = readFileSync(fromRoot('docs', `${page}.md`), 'utf8');
  const blocks = [...text.matchAll(/^```(\w+)\n(.*?)^```$/gms)].filter(([, fence]) => fence === language);
  if (blocks.length === 0) throw new Error(`docs/${page}.md has no ${language} block.`);
  return blocks.map(([, , code]) => code).join('\n');
}
