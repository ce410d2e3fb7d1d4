import sharp from 'sharp';

/** "PREVIEW" as strokes 14 units high, so that it needs no font and looks the same on every machine. */
const LETTERS = [
  'M0 14V0h5a4 4 0 0 1 0 8H0',
  'M14 14V0h5a4 4 0 0 1 0 8h-5m5 0l4 6',
  'M36 0h-8v14h8m-8-7h7',
  'M40 0l5 14l5-14',
  'M55 0v14',
  'M69 0h-8v14h8m-8-7h7',
  'M73 0l4 14l4-12l4 12l4-14',
].join('');

/** A transparent PNG of that size, covered in the mark. Its dark edge keeps it visible on white. */
export function drawMark(width: number, height: number): Promise<Buffer> {
  const scale = Math.max(width, height) / 440;
  const words = Array.from({ length: 13 * 7 }, (_, index) => {
    const [row, column] = [Math.floor(index / 7) - 6, (index % 7) - 3];
    return `<path transform="translate(${column * 140 + (row % 2) * 70 - 45} ${row * 62 - 7})" d="${LETTERS}"/>`;
  }).join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <g transform="translate(${width / 2} ${height / 2}) rotate(-24) scale(${scale})"
       fill="none" stroke-linecap="round" stroke-linejoin="round">
      <g stroke="#000" stroke-opacity=".22" stroke-width="3.4">${words}</g>
      <g stroke="#fff" stroke-opacity=".48" stroke-width="1.8">${words}</g>
    </g>
  </svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}
