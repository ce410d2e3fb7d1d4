import sharp from 'sharp';
import { Random, times } from '../../src/demo/artwork/random';

/** A picture with detail all over, another for each seed. */
export function painting(seed: number, width = 640, height = 480) {
  const random = new Random(seed);
  const colour = () => `hsl(${random.integer(0, 359)}, 60%, ${random.integer(10, 90)}%)`;
  const shapes = times(160).map((n) => {
    const [x, y, reach] = [random.between(0, width), random.between(0, height), width / (3 + n / 8)];
    const corners = times(5).map(() => `${x + random.between(-reach, reach)},${y + random.between(-reach, reach)}`);
    return `<polygon points="${corners.join(' ')}" fill="${colour()}"/>`;
  });
  const svg = `<svg width="${width}" height="${height}"><rect width="100%" height="100%" fill="${colour()}"/>${shapes.join('')}</svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 90 }).toBuffer();
}
