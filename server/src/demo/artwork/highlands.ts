import { LANDSCAPE, PANORAMA, PORTRAIT, line, type Artwork, type Canvas } from './canvas';
import { fade, mix, ramp } from './color';
import { times } from './random';
import { below, birds, glitter, pine, stars, trace, type Profile } from './scenery';

interface Ranges {
  /** From the farthest range to the nearest. */
  colors: string[];
  mist: string;
  count: number;
  top: number;
  bottom: number;
  /** How far the sides rise above the middle; negative makes a summit. */
  valley: number;
  floor?: number;
}

function ranges(canvas: Canvas, { colors, mist, count, top, bottom, valley, floor = canvas.height }: Ranges): void {
  const { random, width } = canvas;
  for (const layer of times(count)) {
    const nearness = layer / (count - 1);
    const base = top + (bottom - top) * nearness;
    const profile: Profile = (x) =>
      base -
      valley * (x / width - 0.5) ** 2 * 4 * (0.3 + nearness) +
      random.rough(x / 620, layer * 7, nearness < 0.4 ? 5 : 2) * (95 - nearness * 60);
    const color = ramp(colors, nearness);
    const fill = canvas.vertical(base - 70, base + 170, [color, mix(color, mist, 0.62 * (1 - nearness ** 2))]);
    canvas.fill(below(canvas, profile, Math.min(floor, base + 330)), fill);
    if (nearness < 0.4) continue;
    const height = 16 + nearness ** 3 * 120;
    for (let x = 0; x < width; x += height * random.between(0.14, 0.42)) {
      if (random.noise(x / 260, layer) < -0.45) continue;
      canvas.fill(
        pine(canvas, x, Math.min(floor - height * 0.3, profile(x) + 8), height * random.between(0.6, 1.25)),
        fill,
      );
    }
  }
}

function aurora(canvas: Canvas, base: number, slope: number, color: string): void {
  const hem: Profile = (x) => base + x * slope + canvas.random.rough(x / 700, base, 2) * 120;
  for (const [x, y] of trace(canvas, hem, 7)) {
    const height = 250 + canvas.random.rough(x / 70, base, 3) * 110;
    const strength = 0.5 + canvas.random.noise(x / 300, base + 4) * 0.3;
    const light = [
      fade('#a45bff', 0),
      fade('#6f7bff', strength * 0.25),
      fade(color, strength * 0.5),
      fade(color, strength),
    ];
    canvas.rect(x, y - height, 7, height, canvas.vertical(y - height, y, [...light, fade(color, 0)]));
  }
}

export const firstLight: Artwork = {
  size: LANDSCAPE,
  seed: 12,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 520, ['#e9788a', '#fba888', '#ffe3b3']));
    canvas.glow(760, 330, 460, '#fff4d6', 0.9);
    canvas.circle(760, 330, 104, '#fff8e4');
    birds(canvas, [330, 230], 6, '#7a3f66');
    const colors = ['#ee9c92', '#c66d88', '#7c4a7c', '#3f3262', '#1a1a38'];
    ranges(canvas, { colors, mist: '#ffcfae', count: 7, top: 450, bottom: 985, valley: 130 });
  },
};

export const cloudForest: Artwork = {
  size: PORTRAIT,
  seed: 5,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 500, ['#c5ddd2', '#f6f1dc']));
    canvas.circle(290, 270, 92, '#ea6a47');
    birds(canvas, [640, 190], 5, '#3d6b68');
    const colors = ['#a3c5bb', '#6aa39b', '#357775', '#174b50', '#08252d'];
    ranges(canvas, { colors, mist: '#eef2de', count: 8, top: 350, bottom: 1290, valley: -90 });
    for (const [x, height] of [
      [70, 620],
      [215, 430],
      [985, 500],
    ] as const) {
      canvas.fill(pine(canvas, x, 1400, height), '#061c24');
    }
  },
};

export const northernLights: Artwork = {
  size: PANORAMA,
  seed: 31,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 620, ['#070b26', '#0e2450', '#1a6a7a']));
    stars(canvas, 220, 560);
    aurora(canvas, 500, -0.2, '#4dffb8');
    aurora(canvas, 230, 0.1, '#43e0e8');
    const colors = ['#27598a', '#16386a', '#0a1a3c'];
    ranges(canvas, { colors, mist: '#3fa7a6', count: 3, top: 540, bottom: 730, valley: 70 });
    canvas.fill(
      below(canvas, (x) => 742 + Math.sin(x / 260) * 18),
      canvas.vertical(720, 810, ['#8fd0d8', '#3a6c9c']),
    );
    canvas.glow(930, 725, 190, '#ffb347', 0.8);
    canvas.fill('M850 752L915 655L1000 668L1050 745L965 760Z', '#f2842f');
    canvas.fill('M850 752L915 655L965 760Z', '#ffc45e');
    canvas.fill('M890 755L915 685L932 758Z', '#fff3c4');
  },
};

export const amberLake: Artwork = {
  size: LANDSCAPE,
  seed: 44,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 520, ['#f19a3e', '#fbc566', '#fff0b8']));
    canvas.glow(430, 270, 380, '#fffbe0', 0.9);
    canvas.circle(430, 270, 70, '#fffdf0');
    const shore = { colors: ['#efa04f', '#d9693a', '#a03d34', '#5e2230'], mist: '#ffd98a' };
    ranges(canvas, { ...shore, count: 4, top: 380, bottom: 660, valley: 60, floor: 660 });
    canvas.rect(0, 660, 1400, 340, canvas.vertical(660, 1000, ['#fbd27f', '#e98a43', '#9c3a34']));
    canvas.fill(
      below(canvas, (x) => 735 + canvas.random.rough(x / 60, 3) * 26, 660),
      fade('#7a2c31', 0.4),
    );
    glitter(canvas, 430, 668, 190, '#fff8d8');
    canvas.fill('M700 842Q790 858 890 838Q870 876 795 876Q720 876 700 842M778 852l6-42h18l9 42Z', '#3a1526');
    canvas.circle(793, 798, 11, '#3a1526');
    canvas.stroke(
      line([
        [812, 812],
        [756, 890],
      ]),
      '#3a1526',
      4,
    );
    canvas.ellipse(795, 888, 100, 7, fade('#3a1526', 0.25));
    for (const [x, height] of [
      [1330, 800],
      [1190, 540],
      [1080, 300],
    ] as const) {
      canvas.fill(pine(canvas, x, 1020, height), '#2c1022');
    }
  },
};
