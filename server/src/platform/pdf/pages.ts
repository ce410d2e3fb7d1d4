// Flows a document's blocks down A4 pages.
import { buffer } from 'node:stream/consumers';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import PDFDocument from 'pdfkit';
import type { Block, PdfDocument, TableBlock } from './content';
import { EM, type Weight } from './faces';
import { type Line, setLines, widthOf } from './lines';
import { drawPictures, PICTURE_HEIGHT } from './pictures';
import { drawQrCode, QR_SIZE } from './qr-code';
import { type SetRow, setTable, TABLE_TEXT } from './table';
import { createTextPainter } from './text-painter';

const PAGE = { left: 56, width: 483, top: 56, bottom: 772, footer: 804 };
const LABEL_WIDTH = 118;
const LEADING = 1.55;
const [INK, MUTED, RULE] = ['#16161a', '#5c5c66', '#d6d4ce'];
const STAND_IN_NOTE =
  'A character that the fonts lack is shown as its Unicode number in square brackets. Copying it gives the character.';

interface Style {
  size: number;
  weight: Weight;
  color: string;
  /** The gap above it. */
  before: number;
  /** The room that must be left on the page, so that a heading stays with what follows. */
  keep?: number;
}

const STYLES: Record<Block['kind'] | 'label' | 'detail', Style> = {
  title: { size: 24, weight: 600, color: INK, before: 0 },
  heading: { size: 12.5, weight: 600, color: INK, before: 18, keep: 110 },
  subheading: { size: 10.5, weight: 600, color: INK, before: 12, keep: 75 },
  paragraph: { size: 9.5, weight: 400, color: INK, before: 5 },
  qr: { size: 9.5, weight: 400, color: INK, before: 14, keep: QR_SIZE },
  pictures: { size: 8, weight: 400, color: MUTED, before: 8, keep: PICTURE_HEIGHT + 30 },
  note: { size: 8, weight: 400, color: MUTED, before: 5 },
  fact: { size: 9.5, weight: 400, color: INK, before: 4, keep: 30 },
  table: { size: TABLE_TEXT.size, weight: 400, color: INK, before: 4, keep: 60 },
  label: { size: 9.5, weight: 400, color: MUTED, before: 0 },
  detail: { size: 8, weight: 400, color: MUTED, before: 0 },
};

export async function drawDocument({ title, footer, createdAt, blocks, attachment }: PdfDocument): Promise<Buffer> {
  const info = { Title: title, Creator: 'Licet', CreationDate: new Date(createdAt) };
  const pdf = new PDFDocument({ size: 'A4', bufferPages: true, info, lang: 'en', displayTitle: true });
  if (attachment) {
    const { name, type, content } = attachment;
    pdf.compress = false;
    pdf.file(content, { name, type, creationDate: info.CreationDate });
    pdf.compress = true;
  }
  const painter = createTextPainter(pdf);
  const flow = { y: PAGE.top, hasStandIns: false };

  const set = (text: string, { size, weight }: Style, width = PAGE.width): Promise<Line[]> =>
    setLines(text, (width / size) * EM, weight);

  function paint({ clusters, indent }: Line, { size, color }: Style, x: number, top: number): void {
    pdf.fillColor(color);
    painter.paint(clusters, PAGE.left + x + (indent / EM) * size, top + size * 1.15, size);
  }

  function makeRoom(height: number): void {
    if (flow.y + height <= PAGE.bottom) return;
    pdf.addPage();
    flow.y = PAGE.top;
  }

  async function write(text: string, style: Style, x = 0): Promise<void> {
    for (const line of await set(text, style, PAGE.width - x)) {
      makeRoom(style.size * LEADING);
      paint(line, style, x, flow.y);
      flow.y += style.size * LEADING;
      flow.hasStandIns ||= line.hasStandIns;
    }
  }

  function drawRow({ lines, height }: SetRow, color: string): void {
    for (const { line, x, y } of lines) {
      paint(line, { ...STYLES.table, color }, x, flow.y + y);
      flow.hasStandIns ||= line.hasStandIns;
    }
    flow.y += height;
    pdf.rect(PAGE.left, flow.y, PAGE.width, 0.4).fill(RULE);
  }

  async function drawTable(block: TableBlock): Promise<void> {
    const { heading, rows } = await setTable(block, PAGE.width);
    drawRow(heading, MUTED);
    for (const row of rows) {
      makeRoom(row.height);
      if (flow.y === PAGE.top) drawRow(heading, MUTED);
      drawRow(row, INK);
    }
  }

  async function draw(block: Block): Promise<void> {
    const style = STYLES[block.kind];
    flow.y += style.before;
    makeRoom(style.keep ?? 0);
    if (block.kind === 'table') return drawTable(block);
    if (block.kind === 'fact') {
      const label = await set(block.label, STYLES.label, LABEL_WIDTH - 10);
      const leading = STYLES.label.size * LEADING;
      makeRoom(label.length * leading);
      const [page, labelEnd] = [pdf.page, flow.y + label.length * leading];
      label.forEach((line, index) => paint(line, STYLES.label, 0, flow.y + index * leading));
      await write(block.value, style, LABEL_WIDTH);
      for (const note of block.notes ?? []) await write(note, STYLES.detail, LABEL_WIDTH);
      if (pdf.page === page) flow.y = Math.max(flow.y, labelEnd);
      return;
    }
    if (block.kind === 'qr') {
      const [page, codeEnd] = [pdf.page, flow.y + QR_SIZE + 6];
      drawQrCode(pdf, block.url, PAGE.left, flow.y);
      await write(block.text, style, LABEL_WIDTH);
      await write(block.url, STYLES.detail, LABEL_WIDTH);
      if (pdf.page === page) flow.y = Math.max(flow.y, codeEnd);
      return;
    }
    if (block.kind === 'pictures') flow.y += drawPictures(pdf, block.pictures, PAGE.left, flow.y) + 4;
    await write(block.text, style);
    if (block.kind !== 'heading') return;
    pdf.rect(PAGE.left, flow.y + 1, PAGE.width, 0.6).fill(RULE);
    flow.y += 4;
  }

  for (const block of blocks) {
    await draw(block);
    await letOthersRun();
  }
  if (flow.hasStandIns) await draw({ kind: 'note', text: STAND_IN_NOTE });

  const { count } = pdf.bufferedPageRange();
  const footerLines = await set(footer, STYLES.note, PAGE.width - 80);
  for (let page = 0; page < count; page++) {
    const { size } = STYLES.note;
    pdf.switchToPage(page);
    footerLines.forEach((line, index) => paint(line, STYLES.note, 0, PAGE.footer + index * size * LEADING));
    for (const line of await set(`Page ${page + 1} of ${count}`, STYLES.note))
      paint(line, STYLES.note, PAGE.width - (widthOf(line.clusters) / EM) * size, PAGE.footer);
  }
  painter.finish();
  pdf.end();
  return buffer(pdf);
}
