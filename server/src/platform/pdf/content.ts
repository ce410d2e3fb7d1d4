/**
 * Each text is a paragraph of its own, with its own direction. Keep what people typed in a text by itself, so that
 * a right-to-left name cannot reorder the words around it.
 */
export type Block =
  | TableBlock
  /** Up to two, side by side, with `text` below them. */
  | { kind: 'pictures'; pictures: Picture[]; text: string }
  | { kind: 'title' | 'heading' | 'subheading' | 'paragraph' | 'note'; text: string }
  /** A QR code that leads to `url`, with `text` and the address beside it. */
  | { kind: 'qr'; url: string; text: string }
  /** A label, with a value and notes in small print beside it. */
  | { kind: 'fact'; label: string; value: string; notes?: string[] };

export interface Picture {
  jpeg: Buffer;
  width: number;
  height: number;
  /** The corners of a region to mark, in shares of the width and the height. */
  outline?: { x: number; y: number }[];
}

export interface PdfDocument {
  title: string;
  /** On every page, beside its number. */
  footer: string;
  createdAt: number;
  blocks: Block[];
  /** Stored uncompressed, as the first object of the file. */
  attachment?: { name: string; type: string; content: Buffer };
}

export interface TableColumn {
  heading: string;
  /** Its part of the page's width, relative to the other columns. */
  width: number;
  align?: 'right';
}

export interface TableBlock {
  kind: 'table';
  columns: TableColumn[];
  /** A row is never split, so it must fit on a page. `strong` is for totals. */
  rows: { cells: string[]; strong?: boolean }[];
}
