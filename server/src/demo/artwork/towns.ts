import { LANDSCAPE, SQUARE, type Artwork, type Canvas, type Point } from './canvas';
import { mix } from './color';
import { times } from './random';
import { cloud, stars } from './scenery';

interface Town {
  origin: Point;
  /** Half the width of one plot, in pixels. */
  unit: number;
  /** One letter per plot: House, Block, Spire, Tree, ~ water, . street, anything else open ground. */
  plan: string[];
  ground: string;
  street: string;
  water: string;
  cliff: string;
  walls: string[];
  roofs: string[];
  foliage: string[];
  window: string;
  shadow: string;
}

type Corner = readonly [x: number, y: number, z: number];

function isometric(canvas: Canvas, town: Town): void {
  const { random } = canvas;
  const { origin, unit } = town;
  const project = ([x, y, z]: Corner): Point => [origin[0] + (x - y) * unit, origin[1] + ((x + y) * 0.56 - z) * unit];
  const face = (color: string, shade: number, ...corners: Corner[]): void =>
    canvas.facet(corners.map(project), mix(color, town.shadow, shade));

  const box = (x: number, y: number, size: number, low: number, high: number, side: string, top: string): void => {
    const [right, front] = [x + size, y + size];
    face(side, 0.06, [x, front, low], [right, front, low], [right, front, high], [x, front, high]);
    face(side, 0.36, [right, y, low], [right, front, low], [right, front, high], [right, y, high]);
    face(top, 0, [x, y, high], [right, y, high], [right, front, high], [x, front, high]);
  };
  const pyramid = (x: number, y: number, size: number, low: number, high: number, color: string): void => {
    const apex: Corner = [x + size / 2, y + size / 2, high];
    face(color, 0, [x, y + size, low], [x + size, y + size, low], apex);
    face(color, 0.32, [x + size, y, low], [x + size, y + size, low], apex);
  };
  const building = (x: number, y: number, floors: number, kind: string): void => {
    const [wall, roof, top, right, front] = [
      random.pick(town.walls),
      random.pick(town.roofs),
      floors * 0.5 + 0.1,
      x + 0.76,
      y + 0.76,
    ];
    box(x, y, 0.76, 0, top, wall, mix(wall, '#ffffff', 0.35));
    for (const n of times(floors * 2)) {
      const [start, low] = [0.14 + (n % 2) * 0.32, 0.2 + Math.floor(n / 2) * 0.5];
      const [end, high] = [start + 0.16, low + 0.24];
      face(
        town.window,
        0,
        [x + start, front, low],
        [x + end, front, low],
        [x + end, front, high],
        [x + start, front, high],
      );
      face(
        town.window,
        0.15,
        [right, y + start, low],
        [right, y + end, low],
        [right, y + end, high],
        [right, y + start, high],
      );
    }
    if (kind === 'S') pyramid(x - 0.05, y - 0.05, 0.86, top, top + 1.3, roof);
    else if (kind === 'B') box(x + 0.12, y + 0.12, 0.36, top, top + 0.22, wall, roof);
    else {
      const [middle, ridge] = [y + 0.38, top + 0.48];
      face(
        roof,
        0.3,
        [x - 0.04, y - 0.04, top],
        [right, y - 0.04, top],
        [right, middle, ridge],
        [x - 0.04, middle, ridge],
      );
      face(wall, 0.36, [right, y, top], [right, front, top], [right, middle, ridge]);
      face(
        roof,
        0,
        [x - 0.04, front + 0.06, top - 0.04],
        [right + 0.04, front + 0.06, top - 0.04],
        [right + 0.04, middle, ridge],
        [x - 0.04, middle, ridge],
      );
    }
  };

  const plots = town.plan.flatMap((row, y) => [...row].map((kind, x) => ({ x, y, kind })));
  for (const { x, y, kind } of plots) {
    if (kind === '~') box(x, y, 1, -0.9, -0.2, town.water, mix(town.water, '#ffffff', random.between(0.1, 0.22)));
    else
      box(
        x,
        y,
        1,
        -0.9,
        0,
        town.cliff,
        kind === '.' ? town.street : mix(town.ground, town.shadow, random.between(0, 0.06)),
      );
  }
  for (const { x, y, kind } of plots) {
    if (kind === 'H') building(x + 0.12, y + 0.12, random.integer(1, 2), kind);
    if (kind === 'B')
      building(x + 0.12, y + 0.12, random.integer(2, 3) + Math.max(0, 5 - Math.ceil((x + y) / 1.6)), kind);
    if (kind === 'S') building(x + 0.12, y + 0.12, 4, kind);
    if (kind !== 'T') continue;
    const leaves = random.pick(town.foliage);
    box(x + 0.44, y + 0.44, 0.12, 0, 0.3, '#7a5040', '#7a5040');
    for (const tier of times(3)) {
      const inset = 0.22 + tier * 0.06;
      pyramid(
        x + inset,
        y + inset,
        1 - inset * 2,
        0.28 + tier * 0.32,
        1 + tier * 0.26,
        mix(leaves, '#ffffff', tier * 0.1),
      );
    }
  }
}

export const canalTown: Artwork = {
  size: LANDSCAPE,
  seed: 2,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 1000, ['#ffe9c4', '#ffc9a8']));
    cloud(canvas, 210, 210, 1.1, '#fffaf0');
    cloud(canvas, 1200, 270, 0.85, '#fffaf0');
    isometric(canvas, {
      origin: [700, 215],
      unit: 76,
      plan: ['THH.~HHT', 'HSH.~.HH', 'H,T.~.,H', '........', 'HH,.~.TH', 'TH,.~~~~', 'H,T.~~~~', 'THH.~~~~'],
      ground: '#9ccb6e',
      street: '#f7e8cc',
      water: '#35aec4',
      cliff: '#c98f66',
      walls: ['#fff4e0', '#ffd27a', '#f7b0a0', '#fff4e0'],
      roofs: ['#e0553a', '#ee7a48', '#3c7a94'],
      foliage: ['#2f8f5e', '#58a84f'],
      window: '#35506e',
      shadow: '#4a3466',
    });
  },
};

export const midnightBlocks: Artwork = {
  size: SQUARE,
  seed: 12,
  paint: (canvas) => {
    canvas.background(canvas.radial([600, 620], 850, ['#4a3aa0', '#1c1650', '#0f0c30']));
    stars(canvas, 130);
    isometric(canvas, {
      origin: [600, 420],
      unit: 78,
      plan: ['BB.BB.B', 'BB.BB.B', '.......', 'BB.~~.B', 'B,.~~.T', '.......', 'BT.T,.B'],
      ground: '#4a4aa8',
      street: '#2a2670',
      water: '#28c8e0',
      cliff: '#3a3088',
      walls: ['#6a5ae0', '#d8549c', '#3c86d8', '#8a64d8'],
      roofs: ['#5ff2ff', '#ffd166'],
      foliage: ['#30c8a8'],
      window: '#ffe9a0',
      shadow: '#120c3c',
    });
  },
};

export const winterVillage: Artwork = {
  size: SQUARE,
  seed: 20,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 1200, ['#7fb0cc', '#d4e8ee']));
    isometric(canvas, {
      origin: [600, 320],
      unit: 92,
      plan: ['TTH.TT', 'T,,.ST', 'H,H.,H', '......', 'TH.,~~', 'T,.T~~'],
      ground: '#ffffff',
      street: '#dbe6f2',
      water: '#78c8e4',
      cliff: '#6c7c9c',
      walls: ['#c83c38', '#e0a040', '#c83c38', '#2f6c84'],
      roofs: ['#f4f9ff'],
      foliage: ['#1f6058', '#2f7868'],
      window: '#ffe9a0',
      shadow: '#283868',
    });
    for (const n of times(170))
      canvas.circle(canvas.random.between(0, 1200), n * 7, canvas.random.between(2, 5.5), '#ffffffcc');
  },
};
