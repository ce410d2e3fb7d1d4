import { LANDSCAPE, PORTRAIT, SQUARE, line, place, type Artwork, type Canvas, type Point } from './canvas';
import { fade, mix, ramp } from './color';
import { times } from './random';

interface Stem {
  from: Point;
  /** In degrees; -90 is straight up. */
  heading: number;
  length: number;
  curl: number;
  nodes: number;
  color: string;
}

/** Draws a curving stem, and lets `grow` paint at each node with the stem running along +x. */
function stem(canvas: Canvas, plan: Stem, grow: (progress: number, node: number) => void): void {
  let [x, y] = plan.from;
  const joints = times(plan.nodes).map((node) => {
    const progress = (node + 1) / plan.nodes;
    const heading = plan.heading + plan.curl * progress ** 1.5;
    const step = (plan.length / plan.nodes) * (1.35 - progress * 0.7);
    x += Math.cos((heading * Math.PI) / 180) * step;
    y += Math.sin((heading * Math.PI) / 180) * step;
    return { x, y, heading, progress };
  });
  canvas.stroke(line([plan.from, ...joints.map((joint): Point => [joint.x, joint.y])]), plan.color, 5);
  joints.forEach((joint, node) =>
    canvas.transformed(place(joint.x, joint.y, joint.heading), () => grow(joint.progress, node)),
  );
}

function leaf(canvas: Canvas, at: string, girth: number, color: string, shade: string): void {
  canvas.transformed(at, () => {
    canvas.fill(`M0 0C20 ${-girth} 70 ${-girth} 100 0C70 ${girth} 20 ${girth} 0 0`, color);
    canvas.fill(`M0 0H100C70 ${girth} 20 ${girth} 0 0`, shade);
  });
}

function flower(canvas: Canvas, at: string, petals: number, girth: number, color: string, heart: string): void {
  canvas.transformed(at, () => {
    for (const n of times(petals)) {
      canvas.transformed(`rotate(${(n * 360) / petals})`, () =>
        canvas.ellipse(27, 0, 25, girth, mix(color, '#7a2030', (n % 2) * 0.07)),
      );
    }
    canvas.circle(0, 0, 12, heart);
  });
}

function fern(canvas: Canvas, plan: Omit<Stem, 'nodes'>): void {
  const lobes = times(11).map((n) => {
    const reach = 15 * (1 - n / 12.5);
    return `M${n * 9} 0q0 ${-reach} 9 ${-reach}q3 ${reach * 0.5} -1 ${reach}q4 ${reach * 0.5} 1 ${reach}q-9 0-9 ${-reach}`;
  });
  stem(canvas, { ...plan, nodes: 26 }, (progress) => {
    if (progress < 0.14) return;
    const scale = (plan.length / 620) * Math.sin(Math.PI * (0.04 + progress * 0.93) ** 0.75);
    for (const turn of [-68, 68])
      canvas.transformed(place(0, 0, turn, scale), () => canvas.fill(lobes.join(''), plan.color));
  });
}

export const fernCyanotype: Artwork = {
  size: PORTRAIT,
  seed: 1,
  paint: (canvas) => {
    canvas.background('#f4efe2');
    canvas.rect(44, 44, 962, 1312, canvas.radial([525, 640], 900, ['#1f5c9e', '#0d2c5e']), 6);
    fern(canvas, { from: [500, 1300], heading: -104, length: 780, curl: -36, color: '#5d93c6' });
    fern(canvas, { from: [540, 1300], heading: -70, length: 640, curl: 34, color: '#8fb8dc' });
    fern(canvas, { from: [515, 1310], heading: -97, length: 1230, curl: 36, color: '#f1f6f4' });
  },
};

export const stillLife: Artwork = {
  size: PORTRAIT,
  seed: 15,
  paint: (canvas) => {
    const { random } = canvas;
    canvas.background('#f3e0cc');
    canvas.fill('M170 1180V520a355 355 0 0 1 710 0V1180Z', '#e6ae8c');
    canvas.circle(790, 270, 120, '#e9b04c');
    canvas.rect(0, 1150, 1050, 250, '#b9603e');
    for (const [heading, length, curl] of [
      [-108, 560, -48],
      [-72, 540, 52],
      [-98, 760, -18],
      [-84, 690, 22],
    ] as const) {
      stem(canvas, { from: [505, 900], heading, length, curl, nodes: 11, color: '#3b4a36' }, (progress, node) => {
        const green = ramp(['#2c5244', '#5b8266', '#93ab86'], random.next());
        const turn = progress === 1 ? 0 : (node % 2 ? 48 : -48) + random.between(-10, 10);
        if (node > 0) leaf(canvas, place(0, 0, turn, 1.6 - progress * 0.65), 32, green, mix(green, '#14302a', 0.25));
      });
    }
    const vase =
      'M450 850H560C545 960 680 990 670 1120Q660 1220 580 1260H430Q350 1220 340 1120C330 990 465 960 450 850Z';
    canvas.ellipse(590, 1258, 230, 24, '#96482f');
    canvas.fill(vase, '#fbf4e6');
    canvas.clipped(vase, () => {
      for (const n of times(4)) canvas.stroke(`M320 ${1040 + n * 38}q185 44 370 0`, '#24405e', 13);
      canvas.fill('M540 840C520 980 680 1060 540 1270H700V840Z', fade('#7a4a3a', 0.16));
    });
    canvas.circle(790, 1240, 58, '#f2a33a');
    leaf(canvas, place(790, 1186, -35, 0.7), 30, '#5b8266', '#2c5244');
  },
};

export const nightMeadow: Artwork = {
  size: LANDSCAPE,
  seed: 23,
  paint: (canvas) => {
    const { random } = canvas;
    canvas.background(canvas.vertical(0, 1000, ['#0f2530', '#1b4440']));
    for (const n of times(84)) {
      const nearness = n / 84;
      const color = ramp(['#22524c', '#3f7d62', '#86b07c'], nearness);
      const from: Point = [((n * 0.618) % 1) * 1400, 1020];
      const length = (900 - nearness * 560) * random.between(0.75, 1.08);
      stem(
        canvas,
        { from, heading: random.between(-98, -82), length, curl: random.between(-26, 26), nodes: 10, color },
        (progress, node) => {
          if (progress < 1) {
            if (n % 3 === 0 || node < 5)
              leaf(
                canvas,
                place(0, 0, node % 2 ? 36 : -36, 0.85 - progress * 0.4),
                19,
                color,
                mix(color, '#0f2530', 0.2),
              );
          } else if (n % 3 === 0) leaf(canvas, place(0, 0, 0, 0.5), 19, color, color);
          else if (n % 3 === 1)
            flower(
              canvas,
              place(0, 0, 0, random.between(0.7, 1.1)),
              14,
              6,
              random.pick(['#fff6e4', '#fff6e4', '#b7c4f5']),
              '#f2b134',
            );
          else
            flower(
              canvas,
              place(0, 0, 0, random.between(0.8, 1.45)),
              6,
              21,
              random.pick(['#f25c45', '#f7a08f', '#f7b944']),
              '#2a1c2c',
            );
        },
      );
    }
    for (const n of times(26)) canvas.glow(n * 55, random.between(30, 420), random.between(8, 22), '#fff0a0', 1);
  },
};

export const lemonGrove: Artwork = {
  size: SQUARE,
  seed: 18,
  paint: (canvas) => {
    const { random } = canvas;
    canvas.background('#f7cfc4');
    for (const n of times(25)) {
      const row = Math.floor(n / 5);
      const [x, y] = [(n % 5) * 300 - (row % 2) * 150 + random.between(0, 50), row * 275 + random.between(20, 70)];
      canvas.transformed(place(x, y, random.between(0, 360)), () => {
        for (const turn of [115, 175, 235])
          leaf(canvas, place(-72, 0, turn + random.between(-14, 14), 1.25), 29, '#3f8a5c', '#1f6048');
        canvas.fill('M-96 0C-80-92 66-92 92-18Q114 0 92 18C66 92-80 92-96 0', '#fbd234');
        canvas.fill('M-96 0C-60 56 50 58 103 0Q103 10 92 18C66 92-80 92-96 0', '#f0ae22');
        canvas.stroke('M-46-36Q-10-58 30-44', '#fff0a0', 9);
        flower(canvas, place(-92, 8, 0, 0.72), 5, 13, '#fffaf0', '#f0ae22');
      });
    }
  },
};
