import { LANDSCAPE, PANORAMA, SQUARE, disc, line, place, type Artwork, type Canvas } from './canvas';
import { fade, mix, ramp } from './color';
import { cycle, times } from './random';
import { below, stars } from './scenery';

const NIGHT = '#0b0a26';

function planet(canvas: Canvas, radius: number, colors: string[], night = NIGHT): void {
  const { random } = canvas;
  canvas.clipped(disc(0, 0, radius), () => {
    canvas.circle(0, 0, radius, cycle(colors, 0));
    for (let y = -radius, band = 0; y < radius; y += radius * random.between(0.05, 0.17), band++) {
      const edge = times(41).map((n) => {
        const across = n / 20 - 1;
        return [across * radius, y + radius * (random.rough(across * 1.5, y, 2) * 0.035 - across ** 2 * 0.12)] as const;
      });
      canvas.fill(
        `${line(edge)}v${radius * 0.5}H${-radius}Z`,
        ramp(colors, (Math.sin(band * 0.9) + random.next() + 1) / 3),
      );
    }
    const shading = [0, 0, 0.15, 0.6, 0.92].map((opacity) => fade(night, opacity));
    canvas.circle(0, 0, radius + 1, canvas.radial([-radius * 0.45, -radius * 0.45], radius * 1.65, shading));
  });
}

function rings(canvas: Canvas, radius: number, colors: string[], half: 'far' | 'near'): void {
  canvas.transformed('scale(1 0.26)', () => {
    for (const n of times(11).filter((ring) => ring !== 7)) {
      const reach = radius * (1.35 + n * 0.075);
      const color = mix(cycle(colors, n), NIGHT, 0.1 + (n % 3) * 0.12);
      canvas.stroke(`M${-reach} 0A${reach} ${reach} 0 0 ${half === 'far' ? 1 : 0} ${reach} 0`, color, radius * 0.064);
    }
  });
}

export const ringedGiant: Artwork = {
  size: LANDSCAPE,
  seed: 4,
  paint: (canvas) => {
    canvas.background(NIGHT);
    canvas.glow(330, 250, 760, '#5b3bc4', 0.65);
    canvas.glow(1200, 880, 560, '#d0407f', 0.45);
    stars(canvas, 320);
    const dust = ['#ffe2b0', '#f2b880', '#e8cfc0'];
    canvas.transformed(place(720, 510, -19), () => {
      rings(canvas, 290, dust, 'far');
      planet(canvas, 290, ['#c2483f', '#f2884b', '#ffc884', '#fff0d0']);
      rings(canvas, 290, dust, 'near');
    });
    canvas.transformed(place(210, 210), () => planet(canvas, 52, ['#6fd0e0', '#d8fbff']));
    canvas.transformed(place(1190, 810), () => planet(canvas, 30, ['#e79ad0', '#ffe0f0']));
  },
};

export const planetrise: Artwork = {
  size: PANORAMA,
  seed: 17,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 620, ['#06202e', '#0d4a5a', '#58b5a5']));
    stars(canvas, 200, 560);
    canvas.glow(980, 380, 560, '#8ff5d8', 0.7);
    canvas.transformed(place(980, 380, 22), () => planet(canvas, 310, ['#1f8f9c', '#6fdcc0', '#f2ffd9'], '#082c3c'));
    canvas.transformed(place(470, 170), () => planet(canvas, 44, ['#ff9d76', '#ffe0b8'], '#082c3c'));
    for (const layer of times(4)) {
      const base = 590 + layer * 55;
      const mesa = (x: number): number => Math.min(1, Math.max(0, canvas.random.noise(x / 300, layer * 5) * 5 - 1));
      const ground = below(canvas, (x) => base - mesa(x) * (120 - layer * 36) + canvas.random.rough(x / 90, layer) * 9);
      const rock = ramp(['#e58a6a', '#b8504c', '#6e2a44', '#2c1530'], layer / 3);
      canvas.fill(ground, canvas.vertical(base - 110, base + 90, [rock, mix(rock, '#ffc79a', 0.4 - layer * 0.13)]));
    }
    canvas.transformed(place(330, 750, 0, 1.1), () => {
      canvas.mirrored(() => canvas.fill('M18-70Q58-40 48 4Q36-22 14-26Z', '#ff7a59'));
      canvas.fill('M0-200Q50-130 20-22H-20Q-50-130 0-200', '#fdf3e0');
      canvas.fill('M0-200Q50-130 20-22H6Q24-120 0-200', '#a9d4cc');
      canvas.circle(0, -122, 13, '#0d4a5a');
    });
  },
};

export const orrery: Artwork = {
  size: SQUARE,
  seed: 6,
  paint: (canvas) => {
    const gold = '#e9c173';
    const worlds = [
      ['#c9a58a', '#f5e2c8'],
      ['#2f86c9', '#9be3c6'],
      ['#d9503a', '#ffab7a'],
      ['#c97d45', '#fff0d0'],
      ['#5f7fe0', '#c4ecff'],
    ];
    canvas.background('#131f45');
    stars(canvas, 160);
    canvas.glow(600, 600, 380, '#ffae4a', 0.6);
    canvas.stroke(disc(600, 600, 548), gold, 4);
    for (const n of times(120)) {
      canvas.transformed(place(600, 600, n * 3), () => {
        canvas.stroke(`M${n % 5 === 0 ? 518 : 534} 0H548`, gold, 2);
        if (n % 5 === 0) canvas.fill(`M96-10L${n % 10 === 0 ? 150 : 128} 0L96 10Z`, gold);
      });
    }
    canvas.circle(600, 600, 88, canvas.radial([580, 580], 110, ['#fff5c8', '#ffc457', '#f58a3a']));
    worlds.forEach((colors, index) => {
      const orbit = 195 + index * 62;
      canvas.stroke(disc(600, 600, orbit), fade(gold, 0.7), 3);
      canvas.transformed(`${place(600, 600, index * 137 + 200)} ${place(orbit, 0, -45)}`, () =>
        planet(canvas, cycle([34, 56, 46, 104, 66], index), colors),
      );
    });
  },
};
