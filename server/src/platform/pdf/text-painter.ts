// Draws shaped text as Type 3 fonts with one code for each character. In an embedded font a code is a glyph, and
// shaping shares, splits and reorders glyphs, so Arabic or Hindi would be copied out of the document as other text.
import { inBatches } from '../collections';
import { type Cluster, EM, type Glyph } from './faces';
import { outlineOf } from './outlines';

/** Codes are one byte, and 0 is left unused. */
const CODES_PER_FONT = 255;
const TAKES_NO_ROOM = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** One character. The leftmost of a cluster draws all of it, and the others only take their share of its width. */
interface Sort {
  character: string;
  glyphs: Glyph[];
  width: number;
}

export interface TextPainter {
  /** `baseline` is measured from the top of the page, as in PDFKit. */
  paint(clusters: Cluster[], x: number, baseline: number, size: number): void;
  /** Writes the fonts. Call it once, before the document ends. */
  finish(): void;
}

export function createTextPainter(pdf: PDFKit.PDFDocument): TextPainter {
  const sorts = new Map<string, Sort & { index: number }>();
  const fonts: PDFKit.PDFKitReference[] = [];

  function select(font: number, size: number): string {
    Object.assign(Object(pdf.page.fonts), { [`T${font}`]: (fonts[font] ??= pdf.ref({})) });
    return `/T${font} ${size} Tf`;
  }

  return {
    paint(clusters, x, baseline, size) {
      const runs: { font: number; shown: string }[] = [];
      for (const sort of clusters.flatMap(sortsOf)) {
        const key = sort.character + sort.glyphs.map((glyph) => [glyph.face.id, glyph.id, glyph.x, glyph.y]).join();
        const known = sorts.get(key) ?? { ...sort, index: sorts.size };
        sorts.set(key, known);
        const font = Math.floor(known.index / CODES_PER_FONT);
        const shown = `<${hexCode(known.index % CODES_PER_FONT)}>${known.width - sort.width || ''}`;
        const run = runs.at(-1);
        if (run?.font === font) run.shown += shown;
        else runs.push({ font, shown });
      }
      const text = runs.map(({ font, shown }) => `${select(font, size)} [${shown.replaceAll('><', '')}] TJ`);
      pdf.addContent(`BT 1 0 0 -1 ${x.toFixed(2)} ${baseline.toFixed(2)} Tm ${text.join(' ')} ET`);
    },
    finish() {
      inBatches([...sorts.values()], CODES_PER_FONT).forEach((batch, index) => {
        Object.assign(fonts[index]?.data ?? {}, describeFont(pdf, batch));
        fonts[index]?.end(undefined);
      });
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
    return { character, glyphs: index === 0 ? glyphs : [], width };
  });
}

function describeFont(pdf: PDFKit.PDFDocument, sorts: Sort[]): object {
  const names = sorts.map((_, index) => `g${index}`);
  const procedures = sorts.map(({ glyphs, width }, index) => {
    const { box, operators } = outlineOf(glyphs);
    return [`g${index}`, stream(pdf, `${width} 0 ${box.join(' ')} d1\n${operators}`)] as const;
  });
  return {
    Type: 'Font',
    Subtype: 'Type3',
    FontBBox: [0, -300, EM, 900],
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
