// Opens font files and shapes text in them, with HarfBuzz.
import { readFile } from 'node:fs/promises';
import * as hb from 'harfbuzzjs';
import decompress from 'woff2-encoder/decompress';
import type { Slice } from './families';

/** Every length below a font size is in thousandths of it, as in PDF's own glyph space. */
export const EM = 1000;

export type Weight = 400 | 600;

export interface Face {
  id: string;
  font: hb.Font;
  characters: ReadonlySet<number>;
}

export interface Glyph {
  face: Face;
  id: number;
  x: number;
  y: number;
}

/** The glyphs that together show some characters, such as a ligature or a syllable. A line never breaks inside one. */
export interface Cluster {
  /** Its place in the paragraph. */
  start: number;
  text: string;
  glyphs: Glyph[];
  advance: number;
  isRightToLeft: boolean;
}

const faces = new Map<string, Promise<Face>>();
const buffer = new hb.Buffer();

export function openFace({ file }: Slice, weight: Weight): Promise<Face> {
  const id = `${file} ${weight}`;
  const face = faces.get(id) ?? readFace(id, file, weight);
  faces.set(id, face);
  return face;
}

async function readFace(id: string, file: string, weight: Weight): Promise<Face> {
  try {
    const face = new hb.Face(new hb.Blob(await decompress(await readFile(file))));
    const font = new hb.Font(face);
    font.setScale(EM, EM);
    font.setVariations([new hb.Variation('wght', weight)]);
    return { id: String(font.ptr), font, characters: new Set(face.collectUnicodes()) };
  } catch (error) {
    faces.delete(id);
    throw error;
  }
}

/** Shapes a run of one script and direction that begins at `start`. The clusters come in reading order. */
export function shapeRun(face: Face, text: string, start: number, isRightToLeft: boolean): Cluster[] {
  buffer.clearContents();
  buffer.addText(text);
  buffer.setDirection(isRightToLeft ? hb.Direction.RTL : hb.Direction.LTR);
  buffer.guessSegmentProperties();
  hb.shape(face.font, buffer);

  const positions = buffer.getGlyphPositions();
  const drawn = new Map<number, Pick<Cluster, 'glyphs' | 'advance'>>();
  buffer.getGlyphInfos().forEach(({ codepoint: id, cluster: offset }, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    const { glyphs, advance } = drawn.get(offset) ?? { glyphs: [], advance: 0 };
    glyphs.push({ face, id, x: advance + xOffset, y: yOffset });
    drawn.set(offset, { glyphs, advance: advance + xAdvance });
  });
  // A face without a space glyph gives nothing at all for invisible characters.
  if (drawn.size === 0) drawn.set(0, { glyphs: [], advance: 0 });
  return [...drawn]
    .sort(([one], [other]) => one - other)
    .map(([offset, cluster], index, all) => ({
      ...cluster,
      start: start + offset,
      text: text.slice(offset, all[index + 1]?.[0]),
      isRightToLeft,
    }));
}
