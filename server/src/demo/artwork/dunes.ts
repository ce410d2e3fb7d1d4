import { PANORAMA, PORTRAIT, disc, place, type Artwork, type Canvas } from './canvas';
import { fade, mix, ramp } from './color';
import { cycle, times } from './random';
import { below, cloud, stars } from './scenery';

function dune(canvas: Canvas, x: number, y: number, span: number, lit: string, shade: string): void {
  const foot = y + span * 0.36;
  const windward = `C${x - span * 0.3} ${y + span * 0.03} ${x - span * 0.5} ${foot - span * 0.1} ${x - span * 1.3} ${foot}`;
  const leeward = `C${x + span * 0.25} ${y + span * 0.08} ${x + span * 0.5} ${foot - span * 0.08} ${x + span * 1.3} ${foot}`;
  const crest = `C${x + span * 0.14} ${y + span * 0.12} ${x - span * 0.26} ${y + span * 0.15} ${x + span * 0.12} ${foot}`;
  const sand = canvas.vertical(y, foot, [lit, mix(lit, shade, 0.3)]);
  canvas.fill(`M${x} ${y}${windward}V${canvas.height}H${x + span * 1.3}V${foot}Z`, sand);
  canvas.fill(`M${x} ${y}${leeward}V${canvas.height}H${x + span * 0.12}V${foot}L${x} ${y + span * 0.2}Z`, shade);
  canvas.fill(`M${x} ${y}${crest}V${canvas.height}H${x + span * 0.5}V${foot}Z`, shade);
  canvas.fill(`M${x} ${y}${crest}V${canvas.height}H${x - span * 0.5}V${foot}Z`, sand);
}

function balloon(canvas: Canvas, at: string, colors: string[]): void {
  const envelope = (width: number): string =>
    `M0-100C${width * 1.25}-100 ${width * 1.35} 20 ${width * 0.22} 118H${-width * 0.22}C${-width * 1.35} 20 ${-width * 1.25}-100 0-100Z`;
  canvas.transformed(at, () => {
    canvas.stroke('M-19 118L-11 146M19 118L11 146', '#5b3a3a', 1.6);
    canvas.rect(-14, 144, 28, 21, '#8a5238', 4);
    [100, 80, 52, 18].forEach((width, index) => canvas.fill(envelope(width), cycle(colors, index)));
    canvas.fill(envelope(100), canvas.radial([-35, -45], 175, ['#ffffff44', '#ffffff00', '#3a205055']));
    canvas.rect(-24, 112, 48, 9, cycle(colors, 0), 3);
  });
}

export const duneSea: Artwork = {
  size: PANORAMA,
  seed: 8,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 470, ['#24306e', '#7a5aa0', '#f08f8a', '#ffd59e']));
    stars(canvas, 90, 240);
    canvas.clipped(disc(1090, 170, 72), () => canvas.stroke(disc(1062, 150, 101), '#fff1d6', 60));
    const crests = [
      [220, 400, 520],
      [1180, 410, 560],
      [700, 430, 640],
      [1260, 540, 760],
      [330, 540, 860],
    ] as const;
    crests.forEach(([x, y, span], index) => {
      const nearness = index / (crests.length - 1);
      dune(canvas, x, y, span, ramp(['#ffc291', '#f58a4b'], nearness), ramp(['#c97f96', '#5b2c5e'], nearness));
    });
  },
};

export const balloonFestival: Artwork = {
  size: PORTRAIT,
  seed: 3,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 1200, ['#3f9fc4', '#9fd6dc', '#ffe9c9', '#ffc9a3']));
    for (const [x, y, scale] of [
      [170, 330, 1.3],
      [930, 760, 1.7],
      [230, 1000, 1.5],
      [900, 170, 0.8],
    ] as const) {
      cloud(canvas, x, y, scale, fade('#ffffff', 0.7));
    }
    for (const layer of times(5)) {
      const hill = below(canvas, (x) => 1130 + layer * 55 + canvas.random.noise(x / 620, layer * 3) * 50);
      canvas.fill(hill, ramp(['#e8b9a8', '#9aa98f', '#3f7d70', '#1c4a52'], layer / 4));
    }
    balloon(canvas, place(470, 1030, 0, 0.36), ['#7b5ea7', '#fff3dc']);
    balloon(canvas, place(860, 960, 2, 0.62), ['#ef7f9a', '#fff3dc']);
    balloon(canvas, place(130, 160, -2, 0.5), ['#f4a83a', '#e4572e']);
    balloon(canvas, place(205, 730, -3, 1.15), ['#17727f', '#ffd166']);
    balloon(canvas, place(630, 410, 3, 2.7), ['#e4472e', '#fff3dc', '#f4a83a', '#23426e']);
  },
};
