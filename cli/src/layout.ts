import stringWidth from 'string-width';

const GAP = '  ';
/** Text that is wrapped any tighter is hard to read. */
const NARROWEST = 10;
/** Ids, hashes, links and secrets are ASCII, and must stay in one piece to be copied. */
const UNBREAKABLE = /^[!-~]+$/;

/** A pipe has no width, so there each row stays one line. */
export function terminalWidth(): number {
  return (process.stdout.isTTY && process.stdout.columns) || Infinity;
}

/** Narrows the widest columns until all fit the room, or none can give any more. */
export function fitColumns(rows: string[][], room: number): { widths: number[]; fits: boolean } {
  const columns = (rows[0] ?? []).map((_cell, at) => {
    let [width, least] = [0, NARROWEST];
    for (const row of rows) {
      const cell = row[at] ?? '';
      width = Math.max(width, stringWidth(cell));
      for (const word of cell.split(' ')) if (UNBREAKABLE.test(word)) least = Math.max(least, word.length);
    }
    return { width, least };
  });
  const widths = (): number[] => columns.map(({ width }) => width);
  const needed = widths().reduce((sum, width) => sum + width + GAP.length, -GAP.length);
  for (let excess = needed - room; excess > 0; excess--) {
    const [widest] = columns.filter(({ width, least }) => width > least).sort((a, b) => b.width - a.width);
    if (!widest) return { widths: widths(), fits: false };
    widest.width--;
  }
  return { widths: widths(), fits: true };
}

/** Only the last column gives way. A word that is too long for it runs over, and moves nothing. */
export function fitLastColumn(rows: string[][], room: number): number[] {
  const { widths } = fitColumns(rows, Infinity);
  const others = widths.slice(0, -1);
  const left = others.reduce((rest, width) => rest - width - GAP.length, room);
  return [...others, Math.min(widths.at(-1) ?? 0, Math.max(left, NARROWEST))];
}

export function layOut(rows: string[][], widths: number[]): string {
  const pad = (text: string, at: number): string =>
    text + ' '.repeat(Math.max(0, (widths[at] ?? 0) - stringWidth(text)));
  const linesOf = (row: string[]): string[] => {
    const cells = widths.map((width, at) => wrap(row[at] ?? '', width));
    const height = Math.max(...cells.map((lines) => lines.length));
    return Array.from({ length: height }, (_line, depth) =>
      cells
        .map((lines, at) => pad(lines[depth] ?? '', at))
        .join(GAP)
        .trimEnd(),
    );
  };
  return rows.flatMap(linesOf).join('\n');
}

function wrap(text: string, width: number): string[] {
  if (stringWidth(text) <= width) return [text];
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    // Chinese, Japanese and Thai have no spaces to break at.
    const pieces = stringWidth(word) > width && !UNBREAKABLE.test(word) ? graphemes(word) : [word];
    for (const [index, piece] of pieces.entries()) {
      const longer = line + (line && index === 0 ? ' ' : '') + piece;
      const isFull = line !== '' && stringWidth(longer) > width;
      if (isFull) lines.push(line);
      line = isFull ? piece : longer;
    }
  }
  return [...lines, line];
}

function graphemes(word: string): string[] {
  return Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
}
