import sharp from 'sharp';
import { expect, test } from 'vitest';
import { MATCH } from '../fingerprint';
import { confirmPicture } from './confirm';
import { describeCopy } from './copy';
import { pixelSource } from './decode';
import { fingerprintPicture } from './original';

/** One ship in 100 directions. */
function spriteSheet(outline: string) {
  const ships = Array.from({ length: 100 }, (_, n) => {
    const place = `translate(${40 + 80 * (n % 10)} ${40 + 80 * Math.floor(n / 10)}) rotate(${3.6 * n})`;
    return `<polygon points="${outline}" transform="${place}" fill="#345"/>`;
  });
  return () =>
    sharp(Buffer.from(`<svg width="800" height="800">${ships.join('')}</svg>`)).flatten({ background: 'white' });
}

test("a sprite sheet matches its own crop, but not another ship's on the same grid", async () => {
  const arrow = spriteSheet('26,0 -18,16 -8,0 -18,-16');
  const barge = spriteSheet('22,4 0,6 -4,18 -16,10 -16,-10 -4,-18 0,-6 22,-4');
  const stored = fingerprintPicture(await pixelSource(arrow)())!;
  async function scoreOf(sheet: typeof arrow) {
    const copy = describeCopy(await pixelSource(sheet)({ left: 0.1, top: 0, width: 0.8, height: 0.8 }))!;
    return confirmPicture(copy, [{ id: 'arrow', by: 'features', reading: 0, strength: 1, ...stored }])[0]?.score ?? 0;
  }
  expect(await scoreOf(arrow)).toBeGreaterThan(MATCH);
  expect(await scoreOf(barge)).toBeLessThan(MATCH);
});
