// Lays a table out in rows that are never split, with its heading on every page.
import type { TableBlock, TableColumn } from './content';
import { EM, type Weight } from './faces';
import { type Line, setLines, widthOf } from './lines';

export const TABLE_TEXT = { size: 8.5, leading: 13 };
const [GUTTER, PADDING] = [10, 3.5];

export interface SetRow {
  height: number;
  /** Each line, placed from the row's top left corner. */
  lines: { line: Line; x: number; y: number }[];
}

export interface SetTable {
  heading: SetRow;
  rows: SetRow[];
}

export async function setTable({ columns, rows }: TableBlock, width: number): Promise<SetTable> {
  const headings = columns.map((column) => column.heading);
  const table: SetTable = { heading: await setRow(columns, headings, width, 400), rows: [] };
  for (const { cells, strong } of rows) table.rows.push(await setRow(columns, cells, width, strong ? 600 : 400));
  return table;
}

async function setRow(columns: TableColumn[], cells: string[], width: number, weight: Weight): Promise<SetRow> {
  const { size, leading } = TABLE_TEXT;
  const unit = (width - GUTTER * (columns.length - 1)) / columns.reduce((sum, column) => sum + column.width, 0);
  const row: SetRow = { height: 0, lines: [] };
  let left = 0;
  for (const [index, column] of columns.entries()) {
    const room = column.width * unit;
    const lines = await setLines(cells[index] ?? '', (room / size) * EM, weight);
    for (const [number, line] of lines.entries()) {
      const slack = column.align === 'right' ? room - ((widthOf(line.clusters) + line.indent) / EM) * size : 0;
      row.lines.push({ line, x: left + slack, y: PADDING + number * leading });
    }
    row.height = Math.max(row.height, lines.length * leading + 2 * PADDING);
    left += room + GUTTER;
  }
  return row;
}
