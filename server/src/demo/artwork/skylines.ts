import { LANDSCAPE, PANORAMA, PORTRAIT, type Artwork, type Canvas } from './canvas';
import { fade, mix, ramp } from './color';
import { times } from './random';
import { birds, cloud, glitter, stars } from './scenery';

interface City {
  ground: number;
  /** From the farthest row of buildings to the nearest. */
  walls: string[];
  haze: string;
  lights: string[];
  /** The height of the tallest buildings at a position from 0 (left) to 1 (right). */
  height: (position: number) => number;
  scale: number;
}

function tower(canvas: Canvas, city: City, x: number, width: number, top: number, nearness: number): void {
  const { random } = canvas;
  const color = ramp(city.walls, nearness);
  const wall = canvas.vertical(top, city.ground, [color, mix(color, city.haze, 0.6 * (1 - nearness))]);
  const crown = random.pick([
    '',
    `M${x + width * 0.2} ${top + 1}v-20h${width * 0.6}v20Z`,
    `M${x} ${top + 1}l${width} ${-width * 0.4}v${width * 0.4}Z`,
    `M${x + width * 0.12} ${top + 1}v-22h${width * 0.18}v-20h${width * 0.16}l${width * 0.04}-70l${width * 0.04} 70h${width * 0.16}v20h${width * 0.18}v22Z`,
    `M${x + width * 0.7} ${top + 1}v-46h3v46Z`,
  ]);
  canvas.fill(`M${x} ${top}h${width}V${city.ground}H${x}Z${crown}`, wall);
  if (nearness === 0) return;
  const pitch = (9 + nearness * 6) * city.scale;
  const columns = Math.floor(width / pitch) - 1;
  const pane = `h${pitch * random.pick([0.45, 0.55, 0.85])}v${pitch * 0.6}`;
  const lit = random.between(0.15, 0.6);
  const windows = times((city.ground - top) / (pitch * 1.35) - 2).flatMap((row) =>
    times(columns)
      .filter(() => random.chance(lit))
      .map((column) => {
        const left = Math.round(x + (width - (columns - 0.4) * pitch) / 2 + column * pitch);
        return `M${left} ${Math.round(top + (row + 0.8) * pitch * 1.35)}${pane}H${left}Z`;
      }),
  );
  canvas.fill(windows.join(''), fade(random.pick(city.lights), 0.3 + nearness * 0.7));
}

function skyline(canvas: Canvas, city: City): void {
  const { random } = canvas;
  for (const row of times(4)) {
    for (let x = -20; x < canvas.width;) {
      const width = random.between(42, 78) * (1 + row * 0.15) * city.scale;
      const height = city.height((x + width / 2) / canvas.width) * (1 - row * 0.19) * random.between(0.5, 1);
      tower(canvas, city, x, width, city.ground - height, row / 3);
      x += width + random.between(-4, 12);
    }
  }
}

export const harborLights: Artwork = {
  size: PANORAMA,
  seed: 21,
  paint: (canvas) => {
    const lights = ['#ffd479', '#ffe9b8', '#ffb45e', '#8fe3ff'];
    canvas.background(canvas.vertical(0, 590, ['#0a1238', '#1d3577', '#5a7fc0']));
    stars(canvas, 130, 400);
    canvas.glow(250, 180, 260, '#cfe0ff', 0.55);
    canvas.circle(250, 180, 62, '#fdf6dd');
    const height = (position: number): number => 110 + 380 * Math.exp(-(((position - 0.64) / 0.24) ** 2));
    skyline(canvas, { ground: 590, walls: ['#3d5ba3', '#0b1338'], haze: '#8a9fdc', lights, height, scale: 0.8 });
    canvas.rect(0, 590, 1440, 220, canvas.vertical(590, 810, ['#1f3676', '#070d2b']));
    for (const n of times(13)) glitter(canvas, 500 + n * 70, 590, 30, canvas.random.pick(lights));
    glitter(canvas, 250, 590, 110, '#fdf6dd');
  },
};

export const neonCanyon: Artwork = {
  size: PORTRAIT,
  seed: 9,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 1200, ['#170b3b', '#5c1a7a', '#e0408a', '#ff9d6c']));
    stars(canvas, 90, 500);
    canvas.glow(525, 600, 520, '#ff6f9c', 0.6);
    canvas.circle(525, 600, 250, canvas.vertical(350, 850, ['#fff0a0', '#ffa060', '#ff4f93']));
    const height = (position: number): number => 520 + 2900 * (position - 0.5) ** 2;
    const lights = ['#5ff2ff', '#ff7ac8', '#ffe08a'];
    skyline(canvas, {
      ground: 1400,
      walls: ['#8a2b88', '#3a1464', '#110828'],
      haze: '#ff5c9a',
      lights,
      height,
      scale: 1.3,
    });
    canvas.fill('M0 1200H1050v24H0ZM170 1220h34v180h-34ZM846 1220h34v180h-34Z', '#07031a');
    canvas.stroke('M0 1212H1050', '#5ff2ff', 3);
    canvas.fill('M-10 1142H610q70 4 100 54H-10Z', '#efe4ff');
    for (const n of times(11)) canvas.rect(8 + n * 56, 1155, 42, 19, '#3a1464', 6);
  },
};

export const morningCommute: Artwork = {
  size: LANDSCAPE,
  seed: 14,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 760, ['#7cc6cf', '#d5ead9', '#ffe6bd']));
    canvas.circle(1090, 400, 150, '#fff8e0');
    cloud(canvas, 1180, 450, 1.4, '#ffffffbb');
    cloud(canvas, 640, 190, 1, '#ffffffbb');
    birds(canvas, [860, 190], 5, '#2b6475');
    const height = (position: number): number => 640 - position * 500;
    const walls = ['#aed3d0', '#5c9fae', '#27607a'];
    skyline(canvas, { ground: 780, walls, haze: '#ffeccb', lights: ['#fff4d8'], height, scale: 0.95 });
    canvas.rect(0, 780, 1400, 220, canvas.vertical(780, 1000, ['#8cc5c6', '#2a708a']));
    glitter(canvas, 1090, 780, 200, '#fff8e0');
    const cable = (x: number): number => 770 - 330 * ((((x + 440) % 760) - 380) / 380) ** 2;
    for (const n of times(71)) canvas.stroke(`M${n * 20} ${cable(n * 20)}V810`, '#d9482f', 2);
    for (const x of [-440, 320, 1080]) {
      canvas.stroke(`M${x} 440q380 660 760 0`, '#d9482f', 8);
      canvas.fill(`M${x - 14} 420h28l10 520h-48Z`, '#c63d28');
      canvas.rect(x - 42, 925, 84, 26, '#24485c', 4);
    }
    canvas.rect(0, 805, 1400, 22, '#b23424');
  },
};
