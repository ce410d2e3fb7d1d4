// Breaks text into lines (UAX #14) and puts each in visual order (UAX #9).
import bidiFactory, { type BidiCharTypeName } from 'bidi-js';
import { LineBreaker } from 'linebreak';
import type { Cluster, Weight } from './faces';
import { shapeParagraph } from './shape';

const bidi = bidiFactory();
const words = new Intl.Segmenter('th', { granularity: 'word' });
const WITHOUT_SPACES = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{2}/uy;
const OF_CLASS: Partial<Record<BidiCharTypeName, string>> = {
  L: 'a',
  R: '\u05d0',
  AL: '\u0627',
  EN: '1',
  AN: '\u0661',
  NSM: '\u0300',
  BN: '\u200b',
};

export interface Line {
  /** From left to right. */
  clusters: Cluster[];
  /** From the left edge. The lines of a right-to-left paragraph share their right edge. */
  indent: number;
  hasStandIns: boolean;
}

/** `width` is in thousandths of the font size. */
export async function setLines(text: string, width: number, weight: Weight): Promise<Line[]> {
  const lines: Line[] = [];
  for (const paragraph of text.replaceAll('\t', ' ').split(/\r\n|[\n\r\u0085\u2028\u2029]/)) {
    lines.push(...(await setParagraph(paragraph, width, weight)));
  }
  return lines;
}

export function widthOf(clusters: Cluster[]): number {
  return clusters.reduce((sum, { advance }) => sum + advance, 0);
}

async function setParagraph(text: string, width: number, weight: Weight): Promise<Line[]> {
  // bidi-js reads UTF-16 units, and would take both halves of an emoji for left-to-right letters.
  const units = text.replace(/[^\0-\uffff]/gu, (wide) => (OF_CLASS[bidi.getBidiCharTypeName(wide)] ?? '!').repeat(2));
  const embedding = bidi.getEmbeddingLevels(units);
  const { clusters, hasStandIns } = await shapeParagraph(text, embedding.levels, weight);
  const lines = wrap(clusters, text, width).map((line) => {
    const [first, last] = [line[0], line.at(-1)];
    if (!first || !last) return line;
    const order = bidi.getReorderedIndices(units, embedding, first.start, last.start + last.text.length - 1);
    const startingAt = new Map(line.map((cluster) => [cluster.start, cluster]));
    return order.flatMap((index) => startingAt.get(index) ?? []);
  });

  const rightEdge = embedding.paragraphs[0]?.level === 1 ? Math.max(...lines.map(widthOf)) : 0;
  return lines.map((line) => ({ clusters: line, indent: Math.max(0, rightEdge - widthOf(line)), hasStandIns }));
}

/** A word that is wider than the line breaks between clusters. */
function wrap(clusters: Cluster[], text: string, width: number): Cluster[][] {
  if (widthOf(clusters) <= width) return [clusters];
  const breaks = breakPoints(text);
  const lines: Cluster[][] = [];
  let line: Cluster[] = [];
  for (const cluster of clusters) {
    line.push(cluster);
    if (cluster.text === ' ' || line.length === 1 || widthOf(line) <= width) continue;
    const at = line.findLastIndex(({ start }) => breaks.has(start));
    const rest = line.splice(at > 0 ? at : -1);
    lines.push(line.slice(0, line.findLastIndex((each) => each.text !== ' ') + 1));
    line = rest;
  }
  return [...lines, line];
}

function breakPoints(text: string): Set<number> {
  const points = new Set([...new LineBreaker(text)].map(({ position }) => position));
  // These scripts break between words, which only a dictionary can find.
  for (const { index } of words.segment(text)) {
    WITHOUT_SPACES.lastIndex = index - 1;
    if (index > 0 && WITHOUT_SPACES.test(text)) points.add(index);
  }
  return points;
}
