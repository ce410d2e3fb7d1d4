import type { Glyph } from './faces';

const OPERATORS: Record<string, string> = { M: 'm', L: 'l', Q: 'c', C: 'c', Z: 'h' };

export interface Outline {
  /** PDF operators that fill the glyphs. */
  operators: string;
  box: [left: number, bottom: number, right: number, top: number];
}

export function outlineOf(glyphs: Glyph[]): Outline {
  const operators: string[] = [];
  const box: Outline['box'] = [0, 0, 0, 0];

  for (const { face, id, x, y } of glyphs) {
    let pen = [0, 0];
    const commands = face.font.glyphToJson(id);
    for (const { type, values } of commands) {
      const placed = values.map((value, index) => value + (index % 2 === 0 ? x : y));
      const points = (type === 'Q' ? asCubic(pen, placed) : placed).map(Math.round);
      points.forEach((value, index) => {
        const [low, high] = index % 2 === 0 ? ([0, 2] as const) : ([1, 3] as const);
        box[low] = Math.min(box[low], value);
        box[high] = Math.max(box[high], value);
      });
      operators.push([...points, OPERATORS[type]].join(' '));
      pen = placed.slice(-2);
    }
    if (commands.length > 0) operators.push('f');
  }
  return { operators: operators.join('\n'), box };
}

/** PDF has no quadratic curves. */
function asCubic([x0 = 0, y0 = 0]: number[], [cx = 0, cy = 0, x = 0, y = 0]: number[]): number[] {
  return [(x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y];
}
