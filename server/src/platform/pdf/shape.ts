// Chooses a face for each character of a paragraph, and shapes the runs.
import { present } from '../collections';
import { type Cluster, type Face, openFace, shapeRun, type Weight } from './faces';
import { emojiSlices, type Slice, slicesFor, textSlices } from './families';

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f|\u20e3|\p{Extended_Pictographic}[\u200d\p{Emoji_Modifier}]/u;
const OF_ANY_SCRIPT = /^[\p{sc=Common}\p{sc=Inherited}]+$/u;

interface Run {
  start: number;
  text: string;
  /** Undefined for a character that no face has. */
  face: Face | undefined;
}

export interface Shaped {
  clusters: Cluster[];
  /** Whether some character is shown as its code point. */
  hasStandIns: boolean;
}

/** `levels` are the paragraph's bidirectional embedding levels. */
export async function shapeParagraph(text: string, levels: Uint8Array, weight: Weight): Promise<Shaped> {
  const latin = await openFace(present(textSlices[0], 'Latin font'), weight);
  const runs = /^[ -~]+$/.test(text) ? [{ start: 0, text, face: latin }] : await splitIntoRuns(text, levels, weight);
  const clusters = runs.flatMap(({ start, text: run, face }) =>
    face ? shapeRun(face, run, start, (levels[start] ?? 0) % 2 === 1) : [standIn(latin, run, start)],
  );
  return { clusters, hasStandIns: runs.some(({ face }) => !face) };
}

async function splitIntoRuns(text: string, levels: Uint8Array, weight: Weight): Promise<Run[]> {
  const slices = slicesFor(text);
  const runs: Run[] = [];
  let start = 0;

  function append(part: string, face: Face | undefined): void {
    const last = runs.at(-1);
    if (face && last?.face === face && levels[last.start] === levels[start]) last.text += part;
    else runs.push({ start, text: part, face });
    start += part.length;
  }

  async function faceFor(part: string): Promise<Face | undefined> {
    const emoji = EMOJI.test(part) ? await emojiFace(part, weight) : undefined;
    if (emoji) return emoji;
    // Spaces, joiners and punctuation stay in their neighbour's face, which keeps its run whole.
    const last = runs.at(-1);
    if (last?.face && OF_ANY_SCRIPT.test(part) && !EMOJI.test(last.text) && holds(last.face, part)) return last.face;
    for await (const face of facesHolding(part, slices, weight)) return face;
    return undefined;
  }

  for (const { segment } of graphemes.segment(text)) {
    const face = await faceFor(segment);
    if (face) append(segment, face);
    else for (const character of segment) append(character, await faceFor(character));
  }
  return runs;
}

/** Several slices may have the parts of a flag or a family, and only one joins them into a picture. */
async function emojiFace(emoji: string, weight: Weight): Promise<Face | undefined> {
  let best: { face: Face; advance: number } | undefined;
  for await (const face of facesHolding(emoji, emojiSlices, weight)) {
    const advance = shapeRun(face, emoji, 0, false).reduce((sum, cluster) => sum + cluster.advance, 0);
    if (!best || advance < best.advance) best = { face, advance };
  }
  return best?.face;
}

async function* facesHolding(text: string, slices: Slice[], weight: Weight): AsyncGenerator<Face> {
  const needed = visibleCodePoints(text.normalize('NFC'));
  for (const slice of slices) {
    if (!needed.every((codePoint) => slice.mayHold(codePoint))) continue;
    const face = await openFace(slice, weight);
    if (holds(face, text)) yield face;
  }
}

/** HarfBuzz composes a letter and its accents where the face has them as one. */
function holds({ characters }: Face, text: string): boolean {
  return [text, text.normalize('NFC')].some((form) => visibleCodePoints(form).every((each) => characters.has(each)));
}

function visibleCodePoints(text: string): number[] {
  return [...text.replace(INVISIBLE, '')].map((character) => character.codePointAt(0) ?? 0);
}

/** Shows "[U+13000]", and is still copied out as the character itself. */
function standIn(latin: Face, text: string, start: number): Cluster {
  const hex = (text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const cluster: Cluster = { start, text, glyphs: [], advance: 0, isRightToLeft: false };
  for (const { glyphs, advance } of shapeRun(latin, `[U+${hex}]`, 0, false)) {
    cluster.glyphs.push(...glyphs.map((glyph) => ({ ...glyph, x: glyph.x + cluster.advance })));
    cluster.advance += advance;
  }
  return cluster;
}
