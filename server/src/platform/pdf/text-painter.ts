// Draws shaped text as Type 3 fonts with one code for each character. In an embedded font a code is a glyph, and
// shaping shares, splits and reorders glyphs, so Arabic or Hindi would be copied out of the document as other text.
import { inBatches, unique } from '../collections';
import { type Cluster, EM, type Glyph } from './faces';
import { outlineOf } from './outlines';

/** Codes are one byte, and 0 is left unused. */
const CODES_PER_FONT = 255;
const TAKES_NO_ROOM = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** One character. The leftmost of a cluster draws all of it, and the others only take their share of its width. */
interface Sort {
  key: string;
  character: string;
  glyphs: Glyph[];
  width: number;
}

interface Font {
  name: string;
  reference: PDFKit.PDFKitReference;
  sorts: Map<string, Sort & { index: number }>;
}

export interface TextPainter {
  /** `baseline` is measured from the top of the page, as in PDFKit. */
  paint(clusters: Cluster[], x: number, baseline: number, size: number): void;
  /** Writes the fonts. Call it once, before the document ends. */
  finish(): void;
}

export function createTextPainter(pdf: PDFKit.PDFDocument): TextPainter {
  const fonts: Font[] = [];

  /** A line keeps to one font: where it changes, readers cut the line up and lose its right-to-left order. */
  function fontFor(line: Sort[]): Font {
    const keys = unique(line.map(({ key }) => key));
    const last = fonts.at(-1);
    if (last && last.sorts.size + keys.filter((key) => !last.sorts.has(key)).length <= CODES_PER_FONT) return last;
    const font: Font = { name: `T${fonts.length}`, reference: pdf.ref({}), sorts: new Map() };
    fonts.push(font);
    return font;
  }

  function show(line: Sort[], size: number): string {
    const { name, reference, sorts } = fontFor(line);
    Object.assign(Object(pdf.page.fonts), { [name]: reference });
    const codes = line.map((sort) => {
      const known = sorts.get(sort.key) ?? { ...sort, index: sorts.size };
      sorts.set(sort.key, known);
      // The difference is kerning.
      return `<${hexCode(known.index)}>${known.width - sort.width || ''}`;
    });
    return `/${name} ${size} Tf [${codes.join('').replaceAll('><', '')}] TJ`;
  }

  return {
    paint(clusters, x, baseline, size) {
      const text = inBatches(clusters.flatMap(sortsOf), CODES_PER_FONT).map((line) => show(line, size));
      pdf.addContent(`BT 1 0 0 -1 ${x.toFixed(2)} ${baseline.toFixed(2)} Tm ${text.join(' ')} ET`);
    },
    finish() {
      for (const { reference, sorts } of fonts) {
        Object.assign(reference.data, describeFont(pdf, [...sorts.values()]));
        reference.end(undefined);
      }
    },
  };
}

function sortsOf({ text, glyphs, advance, isRightToLeft }: Cluster): Sort[] {
  const characters = isRightToLeft ? [...text].reverse() : [...text];
  let sharing = characters.filter((character) => !TAKES_NO_ROOM.test(character)).length;
  let left = advance;
  return characters.map((character, index) => {
    const width = sharing === 0 ? left : TAKES_NO_ROOM.test(character) ? 0 : Math.round(left / sharing--);
    left -= width;
    const drawn = index === 0 ? glyphs : [];
    const key = [character, width === 0, ...drawn.map(({ face, id, x, y }) => [face.id, id, x, y])].join();
    return { key, character, glyphs: drawn, width };
  });
}

function describeFont(pdf: PDFKit.PDFDocument, sorts: Sort[]): object {
  const names = sorts.map((_, index) => `g${index}`);
  const outlines = sorts.map(({ glyphs, width }) => ({ ...outlineOf(glyphs), width }));
  const edges = (side: 0 | 1 | 2 | 3): number[] => outlines.map(({ box }) => box[side]);
  const procedures = outlines.map(
    ({ box, operators, width }, index) =>
      [`g${index}`, stream(pdf, `${width} 0 ${box.join(' ')} d1\n${operators}`)] as const,
  );
  return {
    Type: 'Font',
    Subtype: 'Type3',
    FontBBox: [Math.min(...edges(0)), Math.min(...edges(1)), Math.max(...edges(2)), Math.max(...edges(3))],
    FontMatrix: [1 / EM, 0, 0, 1 / EM, 0, 0],
    FirstChar: 1,
    LastChar: sorts.length,
    Widths: sorts.map(({ width }) => width),
    Encoding: { Type: 'Encoding', Differences: [1, ...names] },
    CharProcs: Object.fromEntries(procedures),
    Resources: {},
    ToUnicode: stream(pdf, unicodeMap(sorts)),
  };
}

function unicodeMap(sorts: Sort[]): string {
  const pairs = sorts.map(
    ({ character }, index) => `<${hexCode(index)}> <${Buffer.from(character, 'utf16le').swap16().toString('hex')}>`,
  );
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <00> <ff> endcodespacerange',
    // The format allows 100 in a section.
    ...inBatches(pairs, 100).map((batch) => `${batch.length} beginbfchar\n${batch.join('\n')}\nendbfchar`),
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

function hexCode(index: number): string {
  return (index + 1).toString(16).padStart(2, '0');
}

function stream(pdf: PDFKit.PDFDocument, content: string): PDFKit.PDFKitReference {
  const reference = pdf.ref({});
  reference.end(Buffer.from(content));
  return reference;
}
