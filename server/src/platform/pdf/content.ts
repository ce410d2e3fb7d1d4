/**
 * Each text is a paragraph of its own, with its own direction. Keep what people typed in a text by itself, so that
 * a right-to-left name cannot reorder the words around it.
 */
export type Block =
  | { kind: 'title' | 'heading' | 'subheading' | 'paragraph' | 'note'; text: string }
  /** A label, with a value and notes in small print beside it. */
  | { kind: 'fact'; label: string; value: string; notes?: string[] };

export interface PdfDocument {
  title: string;
  /** On every page, beside its number. */
  footer: string;
  createdAt: number;
  blocks: Block[];
}
