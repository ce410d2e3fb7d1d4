import type { Picture } from './content';

export const PICTURE_HEIGHT = 170;
const [PICTURE_WIDTH, GAP] = [235, 13];

/** Gives the height of the row. */
export function drawPictures(pdf: PDFKit.PDFDocument, pictures: Picture[], left: number, top: number): number {
  let [x, rowHeight] = [left, 0];
  for (const { jpeg, outline = [], ...natural } of pictures) {
    const scale = Math.min(PICTURE_WIDTH / natural.width, PICTURE_HEIGHT / natural.height);
    const [width, height] = [natural.width * scale, natural.height * scale];
    pdf.image(jpeg, x, top, { width, height });
    if (outline.length > 2) {
      const corners = outline.map((corner) => [x + corner.x * width, top + corner.y * height]);
      pdf.save().rect(x, top, width, height).clip();
      // Dark on light, so that it shows on any picture, in a fax too.
      pdf
        .polygon(...corners)
        .lineWidth(3)
        .stroke('#ffffff');
      pdf
        .polygon(...corners)
        .lineWidth(1.2)
        .stroke('#b3261e');
      pdf.restore();
    }
    x += width + GAP;
    rowHeight = Math.max(rowHeight, height);
  }
  return rowHeight;
}
