import { encode } from 'uqr';

/** In points. At 34 mm, a phone reads an address of 200 characters from paper. */
export const QR_SIZE = 96;

/** The caller leaves blank paper around it, which a reader needs to find its edges. */
export function drawQrCode(pdf: PDFKit.PDFDocument, text: string, x: number, y: number): void {
  const { data, size } = encode(text, { ecc: 'M', border: 0 });
  pdf
    .save()
    .translate(x, y)
    .scale(QR_SIZE / size);
  for (const [row, modules] of data.entries()) {
    for (const [column, isDark] of modules.entries()) if (isDark) pdf.rect(column, row, 1, 1);
  }
  // One fill for all of them, or viewers show hairlines between neighbours.
  pdf.fill('#000000').restore();
}
