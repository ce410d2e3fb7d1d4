// The Noto families that documents are set in. Fontsource cuts each into slices by Unicode range.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { z } from 'zod';

const { resolve } = createRequire(import.meta.url);

export interface Slice {
  file: string;
  /** False only if the file certainly lacks the character, so that few files are ever opened. */
  mayHold(codePoint: number): boolean;
}

const SCRIPTS = [
  'arabic',
  'hebrew',
  'thaana',
  'armenian',
  'georgian',
  'ethiopic',
  'bengali',
  'gujarati',
  'gurmukhi',
  'kannada',
  'malayalam',
  'oriya',
  'sinhala',
  'tamil',
  'telugu',
  'thai',
  'lao',
  'khmer',
  'myanmar',
];

/** Latin, Greek, Cyrillic and Devanagari. */
export const textSlices = slicesOf('noto-sans').reverse();
export const emojiSlices = slicesOf('noto-emoji');

const scriptSlices = [
  ...SCRIPTS.flatMap((script) => slicesOf(`noto-sans-${script}`, new RegExp(script))),
  ...slicesOf('noto-serif-tibetan', /tibetan/),
];
const symbolSlices = [
  ...slicesOf('noto-sans-symbols', /symbols/),
  ...slicesOf('noto-sans-symbols-2', /symbols|math|braille/, 'static'),
  // Its one file holds far more than its package says.
  ...slicesOf('noto-sans-math', /latin/, 'static').map(({ file }) => ({ file, mayHold: () => true })),
];

function fallbacks(...regions: string[]): Slice[] {
  const han = regions.flatMap((region) => slicesOf(`noto-sans-${region}`, /\d/));
  return [...textSlices, ...scriptSlices, ...han, ...symbolSlices, ...emojiSlices];
}

const chinese = fallbacks('sc', 'tc', 'jp', 'kr');
const japanese = fallbacks('jp', 'sc', 'tc', 'kr');
const korean = fallbacks('kr', 'tc', 'sc', 'jp');

/** In the order to try them. Han characters are drawn differently by region, which only their neighbours can tell. */
export function slicesFor(text: string): Slice[] {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return japanese;
  return /\p{sc=Hangul}/u.test(text) ? korean : chinese;
}

function slicesOf(family: string, wanted = /./, kind: 'variable' | 'static' = 'variable'): Slice[] {
  const [scope, weight] = kind === 'variable' ? ['@fontsource-variable', 'wght'] : ['@fontsource', '400'];
  const index = resolve(`${scope}/${family}/unicode.json`);
  const ranges = z.record(z.string(), z.string()).parse(JSON.parse(readFileSync(index, 'utf8')));
  return Object.entries(ranges)
    .filter(([name]) => wanted.test(name))
    .map(([name, list]) => ({
      file: index.replace(/unicode\.json$/, `files/${family}-${name.replace(/[[\]]/g, '')}-${weight}-normal.woff2`),
      mayHold: rangeTest(list),
    }));
}

/** From a list such as "U+0000-00FF,U+0131". */
function rangeTest(list: string): Slice['mayHold'] {
  let ranges: number[][] | undefined;
  return (codePoint) => {
    ranges ??= list.split(',').map((range) => (range.match(/[\da-f]+/gi) ?? []).map((hex) => parseInt(hex, 16)));
    return ranges.some(([first = 0, last = first]) => codePoint >= first && codePoint <= last);
  };
}
