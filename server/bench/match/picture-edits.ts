// The ways in which pictures are commonly changed when they are copied.
import sharp, { type Sharp } from 'sharp';
import { type Random, times } from '../../src/demo/artwork/random';

interface Canvas {
  width: number;
  height: number;
  data: Buffer;
  open(): Sharp;
}

type Step = (canvas: Canvas, random: Random) => Sharp | Promise<Sharp>;
export type PictureEdit = (picture: Buffer, random: Random) => Promise<Buffer>;

const SLOGANS = ['ONE MORE LEVEL, THEN BED', 'FOUND THIS IN MY DRAFTS', 'WEEKEND PLANS BE LIKE', 'TELL ME I AM WRONG'];

/** sharp runs a pipeline's operations in an order of its own, so each step is rendered before the next. */
async function render(picture: Sharp): Promise<Canvas> {
  const { data, info } = await picture.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  return { width, height, data, open: () => sharp(data, { raw: { width, height, channels } }) };
}

const anyColour = (random: Random): string => `hsl(${random.integer(0, 359)}, 45%, ${random.integer(30, 80)}%)`;

function drawing(width: number, height: number, shapes: string[]): Buffer {
  return Buffer.from(`<svg width="${width}" height="${height}" font-family="sans-serif">${shapes.join('')}</svg>`);
}

function lettering(text: string, x: number, y: number, size: number, style: string): string {
  return `<text x="${x}" y="${y}" font-size="${size}" ${style}>${text}</text>`;
}

/** A copy is saved as JPEG, so a cut-out lands on white or, one time in four, on a colour. */
function saved(quality: number, ...steps: Step[]): PictureEdit {
  return async (picture, random) => {
    const background = random.chance(0.25) ? anyColour(random) : 'white';
    let canvas = await render(sharp(picture, { autoOrient: true }).flatten({ background }).toColourspace('srgb'));
    for (const step of steps) canvas = await render(await step(canvas, random));
    return canvas.open().jpeg({ quality }).toBuffer();
  };
}

/** `positionOf` places the window along an axis, from 0 to 1. */
function cropTo(area: number, positionOf: (random: Random) => number): Step {
  return (canvas, random) => {
    const width = Math.round(canvas.width * Math.sqrt(area));
    const height = Math.round(canvas.height * Math.sqrt(area));
    const start = (room: number): number => Math.floor(room * positionOf(random));
    return canvas
      .open()
      .extract({ left: start(canvas.width - width), top: start(canvas.height - height), width, height });
  };
}

const eitherWay = (random: Random, least: number, most: number): number =>
  random.pick([-1, 1]) * random.between(least, most);

const mirror: Step = (canvas) => canvas.open().flop();

const tilt: Step = (canvas, random) =>
  canvas.open().rotate(eitherWay(random, 5, 15), { background: random.pick(['black', 'white']) });

const frame: Step = (canvas, random) => {
  const left = Math.round(canvas.width * random.between(0.03, 0.12));
  const top = Math.round(canvas.height * random.between(0.15, 0.3));
  const background = random.pick(['black', 'white', anyColour(random)]);
  return canvas.open().extend({ left, right: left, top, bottom: top, background });
};

const captionBars: Step = (canvas, random) => {
  const bar = Math.round(0.17 * canvas.height);
  const [width, height] = [canvas.width, canvas.height + 2 * bar];
  const [background, ink] = random.chance(0.5) ? ['black', 'white'] : ['white', 'black'];
  const size = Math.min(0.6 * bar, width / 16);
  const style = `font-weight="bold" text-anchor="middle" fill="${ink}"`;
  const lines = [bar / 2, height - bar / 2].map((y) =>
    lettering(random.pick(SLOGANS), width / 2, y + size / 3, size, style),
  );
  return canvas
    .open()
    .extend({ top: bar, bottom: bar, background })
    .composite([{ input: drawing(width, height, lines) }]);
};

const watermarkAndSticker: Step = (canvas, random) => {
  const { width, height } = canvas;
  const radius = Math.min(width, height) / 5;
  const [x, y] = [width * random.between(0.2, 0.8), height * random.between(0.2, 0.8)];
  const slant = `transform="rotate(${random.between(-30, -10)} ${width / 2} ${height / 2})"`;
  const style = `${slant} font-weight="bold" text-anchor="middle" fill="white" stroke="#333" opacity="0.6"`;
  const shapes = [
    lettering('SAMPLES', width / 2, 0.55 * height, width / 6, style),
    `<circle cx="${x}" cy="${y}" r="${radius}" fill="#f43f5e"/>`,
    lettering('NEW', x, y + radius / 4, 0.65 * radius, 'font-weight="bold" text-anchor="middle" fill="white"'),
  ];
  return canvas.open().composite([{ input: drawing(width, height, shapes) }]);
};

const recolour: Step = (canvas, random) => {
  const contrast = random.pick([0.55, 1.5]);
  return canvas
    .open()
    .modulate(random.chance(1 / 3) ? { saturation: 0 } : { hue: random.integer(60, 300), saturation: 1.6 })
    .linear(contrast, 128 - 128 * contrast + random.between(-10, 25));
};

const soften: Step = (canvas) => canvas.open().blur(Math.max(1, canvas.width / 350, canvas.height / 350));

const addGrain: Step = (canvas, random) => {
  const grainy = new Uint8ClampedArray(canvas.data).map((value) => value + 40 * (random.next() - random.next()));
  canvas.data.set(grainy);
  return canvas.open();
};

/** A page of a social site, of whose width the picture takes 40%. */
const screenshot: Step = async (canvas, random) => {
  const [left, top] = [random.integer(260, 400), random.integer(100, 220)];
  const sidebars = times(9).flatMap((row) => {
    const y = 120 + 85 * row;
    return [
      `<circle cx="45" cy="${y}" r="22" fill="${anyColour(random)}"/>`,
      lettering(`follower ${random.integer(10, 9999)}`, 80, y + 6, 18, 'fill="grey"'),
      `<rect x="960" y="${y - 28}" width="${random.integer(70, 110)}" height="64" rx="8" fill="${anyColour(random)}"/>`,
      lettering(random.pick(SLOGANS).toLowerCase(), 1085, y + 6, 14, 'fill="grey"'),
    ];
  });
  const page = drawing(1280, 900, [
    `<rect width="1280" height="900" fill="${random.pick(['white', '#f3f4f6', '#1f242b'])}"/>`,
    `<rect width="1280" height="64" fill="${anyColour(random)}"/>`,
    lettering('Latest posts', 30, 43, 28, 'font-weight="bold" fill="white"'),
    lettering(random.pick(SLOGANS), left, 800, 26, 'fill="grey"'),
    ...sidebars,
  ]);
  const input = await canvas.open().resize(512, 512, { fit: 'inside' }).png({ compressionLevel: 0 }).toBuffer();
  return sharp(page).composite([{ input, left, top }]);
};

export const pictureEdits: Record<string, PictureEdit> = {
  'JPEG at quality 20': saved(20),
  'Shrunk to 25%': saved(85, (canvas) => canvas.open().resize(Math.ceil(canvas.width / 4))),
  'Centre crop to 50%': saved(
    85,
    cropTo(0.5, () => 0.5),
  ),
  'Off-centre crop to 35%': saved(
    85,
    cropTo(0.35, (random) => 0.5 + eitherWay(random, 0.2, 0.45)),
  ),
  Mirrored: saved(85, mirror),
  'Turned 90°': saved(85, (canvas) => canvas.open().rotate(90)),
  'Tilted 5–15°': saved(85, tilt),
  Border: saved(85, frame),
  'Caption bars': saved(85, captionBars),
  'Watermark and sticker': saved(85, watermarkAndSticker),
  'Colour and contrast': saved(85, recolour),
  'Blur and noise': saved(85, soften, addGrain),
  'In a screenshot': saved(85, screenshot),
  'Five edits at once': saved(
    45,
    cropTo(0.6, (random) => random.next()),
    mirror,
    recolour,
    captionBars,
  ),
};
