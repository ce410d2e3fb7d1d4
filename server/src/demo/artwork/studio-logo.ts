import sharp from 'sharp';

/** The north star over two ridges. */
export function drawStudioLogo(): Promise<Buffer> {
  const star = Array.from({ length: 8 }, (_, index) => {
    const angle = (index * Math.PI) / 4;
    const radius = index % 2 === 0 ? 72 : 20;
    return `${128 + radius * Math.sin(angle)},${104 - radius * Math.cos(angle)}`;
  });
  const shapes = [
    '<rect width="256" height="256" fill="#16245c"/>',
    '<polygon points="96,256 200,168 256,212 256,256" fill="#3f7fa8"/>',
    '<polygon points="0,256 0,216 62,172 176,256" fill="#62c7b4"/>',
    `<polygon points="${star.join(' ')}" fill="#ffe9b0"/>`,
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256">${shapes.join('')}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}
