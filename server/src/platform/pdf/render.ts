import type { PdfDocument } from './content';

export async function renderPdf(document: PdfDocument): Promise<Buffer> {
  // Loaded on first use: most processes never need the shaper or the fonts.
  const { drawDocument } = await import('./pages');
  return drawDocument(document);
}
