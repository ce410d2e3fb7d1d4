import { LANDSCAPE, PORTRAIT, SQUARE, disc, line, place, type Artwork, type Canvas } from './canvas';
import { fade, mix, ramp } from './color';
import { times } from './random';
import { below, birds, cloud, stars, trace, type Profile } from './scenery';

function swell(canvas: Canvas, top: number, count: number, colors: string[], foam: string): void {
  for (const layer of times(count)) {
    const nearness = layer / (count - 1);
    const base = top + (canvas.height - top - 70) * nearness ** 1.35;
    const phase = canvas.random.between(0, 6);
    const crest: Profile = (x) => {
      const angle = x / (55 + nearness * 105) + phase;
      return base + Math.sin(angle + Math.cos(angle) * 0.55) * (9 + nearness * 58);
    };
    const color = ramp(colors, nearness);
    canvas.fill(below(canvas, crest, base + 260), color);
    for (const n of times(2 + nearness * 3)) {
      const ripple = trace(canvas, (x) => crest(x) + n * (9 + nearness * 13), 12);
      canvas.stroke(line(ripple), mix(color, foam, n === 0 ? 0.95 : 0.5 - n * 0.09), n === 0 ? 3 + nearness * 5 : 2.5);
    }
  }
}

function koi(canvas: Canvas, at: string, skin: string, patch: string): void {
  const body = 'M0-150C46-146 60-70 48 0C38 66 40 110 74 168C14 128-14 80-34 10C-56-66-46-146 0-150Z';
  canvas.transformed(at, () => {
    canvas.transformed('translate(16 20)', () => canvas.fill(body, '#02161e55'));
    canvas.mirrored(() => canvas.fill('M40-76Q108-66 112-6Q70-6 42-44Z', fade(skin, 0.7)));
    canvas.fill('M62 146Q130 150 168 206Q118 208 98 196Q100 232 78 262Q52 210 62 146', fade(skin, 0.75));
    canvas.fill(body, skin);
    canvas.clipped(body, () => {
      canvas.fill('M-20-128Q4-146 22-122Q30-92 2-86Q-30-92-20-128', patch);
      canvas.fill('M-60-66Q-10-80 14-54Q40-40 60-56V6Q26 20 8-4Q-20-22-60-6Z', patch);
      canvas.fill('M-30 44Q0 26 22 52Q40 62 60 56V112Q20 96 0 110Z', patch);
    });
    canvas.mirrored(() => canvas.circle(29, -116, 4.5, '#10222a'));
  });
}

function lilyPad(canvas: Canvas, at: string): void {
  const pad = 'M0 0L98-18A100 100 0 1 0 98 18Z';
  const green = ramp(['#3f8f5e', '#8fbf6a'], canvas.random.next());
  canvas.transformed(at, () => {
    canvas.circle(6, 8, 102, '#02161e33');
    canvas.fill(pad, green);
    for (const n of times(9))
      canvas.transformed(`rotate(${36 + n * 36})`, () => canvas.stroke('M8 0H84', mix(green, '#eaffc0', 0.3), 2));
  });
}

export const fairWind: Artwork = {
  size: LANDSCAPE,
  seed: 3,
  paint: (canvas) => {
    canvas.background('#f8ecd4');
    canvas.circle(420, 370, 220, '#e8502f');
    cloud(canvas, 230, 330, 1.3, '#fffaf0');
    cloud(canvas, 1200, 190, 0.9, '#eedbb8');
    birds(canvas, [700, 190], 4, '#17365c');
    canvas.transformed(place(980, 492, -5, 1.15), () => {
      canvas.fill('M0-270Q90-150 120-36H0Z', '#17365c');
      canvas.fill('M-12-230Q-100-130-112-36H-12Z', '#f0a93a');
      canvas.fill('M-130-24H140L100 40H-96Z', '#b8382a');
    });
    swell(canvas, 490, 8, ['#8cc3c8', '#3b86ad', '#1a4a80', '#0f2550'], '#fff8e8');
  },
};

export const lastLighthouse: Artwork = {
  size: PORTRAIT,
  seed: 13,
  paint: (canvas) => {
    const tower = 'M672 400h76l34 440H638Z';
    canvas.background(canvas.vertical(0, 980, ['#141b4a', '#45408c', '#c873a0', '#ffbf9a']));
    stars(canvas, 150, 640);
    canvas.fill(
      'M710 356L0 170V500ZM710 356L1050 280V430Z',
      canvas.radial([710, 356], 800, ['#fff3c0dd', '#fff3c055', '#fff3c000']),
    );
    canvas.fill(tower, '#fdf1e0');
    canvas.clipped(tower, () => {
      for (const n of times(3)) canvas.fill(`M620 ${480 + n * 140}l180-40v66l-180 40Z`, '#df4440');
      canvas.rect(722, 400, 70, 440, '#241c5040');
    });
    canvas.rect(682, 326, 56, 64, '#ffe48a');
    canvas.fill('M668 328L710 280L752 328ZM654 386h112l-12 20h-88Z', '#1c1a44');
    canvas.glow(710, 356, 130, '#fff8d8', 0.9);
    canvas.fill('M380 1100L480 930L550 900L600 826L830 812L900 870L1050 900V1100Z', '#221c48');
    canvas.fill('M380 1100L480 930L550 900L600 826L680 822L620 930L560 960L520 1100Z', '#463670');
    swell(canvas, 960, 6, ['#b080b8', '#4a4c9c', '#141b4a'], '#ffdcc8');
  },
};

export const koiPond: Artwork = {
  size: SQUARE,
  seed: 9,
  paint: (canvas) => {
    canvas.background(canvas.radial([600, 600], 850, ['#178088', '#0c4a5a', '#072c3c']));
    for (const n of times(7)) canvas.stroke(disc(600, 600, 50 + n ** 1.5 * 36), fade('#c8fff4', 0.24 - n * 0.028), 3);
    koi(canvas, place(390, 560, 14, 1.55), '#fff6ea', '#ee4d2a');
    koi(canvas, place(820, 640, 194, 1.45), '#ffab38', '#fff1d4');
    koi(canvas, place(690, 170, 100, 0.75), '#f2603a', '#fff1d4');
    const pads = [
      [110, 130, 1.5],
      [320, 70, 0.7],
      [1090, 1060, 1.7],
      [860, 1130, 0.75],
      [1110, 170, 0.95],
      [130, 1040, 1.05],
    ] as const;
    for (const [x, y, scale] of pads) lilyPad(canvas, place(x, y, canvas.random.between(0, 360), scale));
    for (const at of [place(190, 210), place(1020, 990, 0, 1.2)]) {
      canvas.transformed(at, () => {
        for (const n of times(24)) {
          const ring = Math.floor(n / 8);
          const petal = ramp(['#ec7fa0', '#ffeef0'], ring / 2);
          canvas.transformed(place(0, 0, n * 45 + ring * 22, 1 - ring * 0.24), () =>
            canvas.fill('M0 0Q50-42 96 0Q50 42 0 0', petal),
          );
        }
        canvas.circle(0, 0, 15, '#ffc83d');
      });
    }
  },
};
