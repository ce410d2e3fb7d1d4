import { unique } from '../../platform/collections';
import { fold, truncate } from '../../platform/text';

const MAX_LENGTH = 40;
const UNSPACED =
  '\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
const LETTER = '[\\p{L}\\p{N}\\p{M}]';
const PIECES = new RegExp(
  [
    `(?<unspaced>(?:(?=${LETTER})[${UNSPACED}])+)`,
    '\\p{Extended_Pictographic}|\\p{Regional_Indicator}{2}',
    '[a-z][+#]{1,2}(?![+#a-z])',
    `(?:(?![${UNSPACED}])${LETTER})+`,
  ].join('|'),
  'gu',
);

/** Words, emoji, and pairs of characters from scripts that put no spaces between words. `c++` and `c#` stay whole. */
function split(text: string, withLastCharacter: boolean): string[] {
  const plain = fold(text).replace(/['’]|\p{Variation_Selector}/gu, '');
  return unique(
    [...plain.matchAll(PIECES)].flatMap((piece) => {
      if (!piece.groups?.unspaced) return [truncate(piece[0], MAX_LENGTH)];
      const characters = [...piece[0]];
      const pairs = characters.map((character, index) => character + (characters[index + 1] ?? ''));
      return withLastCharacter || pairs.length === 1 ? pairs : pairs.slice(0, -1);
    }),
  );
}

/** What a text is found by. The words around an apostrophe count alone too, so `arbre` finds "l'arbre". */
export function indexTokens(text: string): string[] {
  const parted = text.replace(/['’]/g, ' ');
  return parted === text ? split(text, true) : unique([...split(text, true), ...split(parted, true)]);
}

/** Each must be the start of one of a text's tokens. */
export function queryTokens(query: string): string[] {
  return split(query, false);
}

/** The tokens that filters look for. No word begins with one of these signs, so no search finds them. */
export const filterToken = {
  useCase: (name: string): string => `:${truncate(fold(name), 60).replace(/\s/g, '_')}`,
  owner: (id: string): string => `@${id}`,
  property: (id: string): string => `/${id}`,
  type: (type: string): string => `=${type}`,
};
