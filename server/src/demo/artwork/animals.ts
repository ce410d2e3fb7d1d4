import { PORTRAIT, SQUARE, disc, place, type Artwork, type Canvas } from './canvas';
import { times } from './random';
import { sparkle, stars } from './scenery';

// Each animal is drawn as its right half around x = 0, then mirrored.
const INK = '#27202e';
const CREAM = '#fff5e4';

function eye(canvas: Canvas, x: number, y: number, radius: number): void {
  canvas.circle(x, y, radius, INK);
  canvas.circle(x + radius * 0.3, y - radius * 0.35, radius * 0.3, '#ffffff');
}

function sticker(outline: string, half: (canvas: Canvas) => void): Artwork {
  return {
    size: [1000, 1000],
    seed: 1,
    transparent: true,
    paint: (canvas) =>
      canvas.transformed(place(500, 500), () => {
        // The gray rim keeps the white die-cut edge visible on a white page.
        canvas.mirrored(() => canvas.stroke(outline, '#d9d6de', 62));
        canvas.mirrored(() => canvas.stroke(outline, '#ffffff', 54));
        canvas.mirrored(() => half(canvas));
      }),
  };
}

export const fox: Artwork = {
  size: SQUARE,
  seed: 1,
  paint: (canvas) => {
    canvas.background('#16484c');
    canvas.circle(600, 590, 480, '#1f6462');
    for (const n of times(20)) {
      canvas.transformed(place(600, 590, n * 18), () =>
        canvas.fill('M500 0q34-30 72 0q-38 30-72 0', n % 2 ? '#e9b44c' : '#5fa58c'),
      );
    }
    canvas.transformed(place(600, 600), () =>
      canvas.mirrored(() => {
        canvas.fill('M-1 100H190Q320 330 330 600H-1Z', '#cf5424');
        canvas.fill('M-1 150H150Q170 420-1 580Z', '#f1dcc0');
        canvas.fill('M70-190Q170-370 310-420Q350-240 290-70Z', '#e2622a');
        canvas.fill('M150-180Q200-290 278-336Q296-230 264-124Z', INK);
        canvas.fill('M-1-220Q200-220 290-90L385 70Q220 230-1 300Z', CREAM);
        canvas.fill('M-1-220Q200-220 290-90L385 70Q230-10 140 50Q70 110 44 250H-1Z', '#f47b32');
        canvas.fill('M-1-220Q60-220 110-210Q40 0 26 250H-1Z', '#f9974a');
        canvas.stroke('M116 92Q160 134 212 84', INK, 17);
        canvas.ellipse(136, -34, 27, 17, CREAM);
        canvas.fill('M-1 228H34Q62 232 52 262Q36 302-1 308Z', INK);
      }),
    );
  },
};

export const owl: Artwork = {
  size: PORTRAIT,
  seed: 4,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 1400, ['#1a1846', '#43307a']));
    stars(canvas, 140);
    canvas.circle(525, 560, 430, '#f9e2a4');
    canvas.stroke('M-20 1190Q500 1120 1070 1170M820 1150Q920 1090 960 1010', '#20142e', 44);
    canvas.transformed(place(525, 720), () =>
      canvas.mirrored(() => {
        canvas.fill('M-1 380H90L60 560H-1Z', '#5c3448');
        canvas.fill('M-1-330Q130-330 250-420Q290-300 270-160Q330 330-1 420Z', '#a85a44');
        canvas.fill('M-1-20H200Q230 340-1 400Z', '#f5d8ae');
        for (const n of times(12)) {
          const row = Math.floor(n / 3);
          if (row < 3 || n % 3 < 2)
            canvas.stroke(`M${(n % 3) * 60 - (row % 2) * 30 + 10} ${90 + row * 66}q20 34 40 0`, '#cf8450', 10);
        }
        canvas.fill('M266-110Q390 150 220 400Q120 130 266-110', '#6e3a48');
        canvas.circle(118, -150, 138, CREAM);
        canvas.circle(118, -150, 88, '#f7a928');
        eye(canvas, 118, -150, 56);
        canvas.fill('M-1-330Q130-330 250-420Q220-270-1-200Z', '#6e3a48');
        canvas.fill('M-1-110L36-66L-1 22Z', '#ee7a30');
        for (const toe of times(3)) canvas.rect(50 + toe * 28, 384, 24, 68, '#f7a928', 12);
      }),
    );
  },
};

export const tiger: Artwork = {
  size: SQUARE,
  seed: 2,
  paint: (canvas) => {
    canvas.background('#f4a9a8');
    for (const n of times(16))
      canvas.transformed(place(600, 620, n * 22.5), () => canvas.fill('M0 0L900-90V90Z', '#f8bfb6'));
    const head = 'M-1-320Q330-320 370-20L430 90L372 110L396 190Q240 370-1 370Z';
    canvas.transformed(place(600, 630), () =>
      canvas.mirrored(() => {
        canvas.circle(270, -270, 120, INK);
        canvas.circle(266, -264, 72, CREAM);
        canvas.fill(head, CREAM);
        canvas.fill('M-1-320Q330-320 370-20Q360 220 130 260H-1Z', '#f7921e');
        canvas.fill(
          'M-1-282Q90-290 160-250Q70-236-1-240ZM-1-204Q70-212 124-176Q56-162-1-166ZM-1-320H16L10-110H-1Z',
          INK,
        );
        canvas.fill(
          'M346-120L368-40Q300-30 250-60Q310-76 346-120M369 10L346 96Q270 100 214 60Q310 56 369 10M322 140L268 202Q226 190 200 150Q270 166 322 140',
          INK,
        );
        canvas.ellipse(150, -48, 78, 64, CREAM);
        canvas.fill('M88-14Q110-96 216-70Q206 6 88-14', '#3f9c74');
        canvas.stroke('M84-10Q110-96 220-72', INK, 13);
        eye(canvas, 152, -42, 28);
        canvas.circle(0, 252, 80, '#f0d8bc');
        canvas.circle(80, 182, 102, CREAM);
        canvas.fill('M-1 82H58Q80 90 62 116L-1 172Z', '#d8505c');
        canvas.stroke('M0 172V206Q40 262 104 226', INK, 11);
        for (const n of times(3)) canvas.circle(96 + n * 22, 160 + (n % 2) * 24, 6, INK);
      }),
    );
  },
};

const PANDA_HEAD = 'M-1-290C250-290 390-90 390 90C390 280 190 340-1 340Z';
export const panda = sticker(PANDA_HEAD + disc(275, -225, 125), (canvas) => {
  canvas.circle(275, -225, 125, INK);
  canvas.circle(275, -225, 62, '#4c4258');
  canvas.fill(PANDA_HEAD, '#f7f0e6');
  canvas.transformed(place(160, 30, -32), () => canvas.ellipse(0, 0, 86, 112, INK));
  canvas.circle(146, 14, 42, '#ffffff');
  eye(canvas, 142, 16, 29);
  canvas.ellipse(268, 180, 54, 34, '#f9b0b0');
  canvas.fill('M-1 216H44Q40 284-1 284Z', '#ee6a78');
  canvas.fill('M-1 108Q70 108 54 144Q30 178-1 180Z', INK);
  canvas.stroke('M0 176Q10 240 78 206', INK, 13);
});

const FROG_HEAD = 'M-1-150C260-150 420-30 420 120C420 290 200 340-1 340Z';
const FROG_CROWN = 'M-1-380L46-290L112-346L84-140H-1Z';
export const frog = sticker(FROG_HEAD + FROG_CROWN + disc(230, -130, 135), (canvas) => {
  canvas.fill(FROG_CROWN, '#ffc533');
  canvas.circle(0, -220, 22, '#ee5470');
  canvas.circle(230, -130, 135, '#58b858');
  canvas.fill(FROG_HEAD, '#58b858');
  canvas.fill('M-1 200Q240 200 414 160C380 296 190 340-1 340Z', '#dff0a4');
  canvas.circle(230, -130, 92, CREAM);
  eye(canvas, 220, -124, 58);
  canvas.ellipse(312, 76, 54, 36, '#f9a098');
  canvas.circle(38, 20, 10, '#2c7040');
  canvas.stroke('M0 172Q150 172 226 96', INK, 17);
});

const HELMET = disc(0, -20, 385);
const COLLAR = 'M-1 300H230Q280 350 240 420H-1Z';
export const spaceCat = sticker(HELMET + COLLAR, (canvas) => {
  canvas.fill('M-1-405a385 385 0 0 1 0 770Z', '#c9d2f0');
  canvas.fill('M-1-365a345 345 0 0 1 0 690Z', '#2c2470');
  sparkle(canvas, 0, -280, 34, '#ffe08a');
  sparkle(canvas, 300, -30, 18, '#ffe08a');
  canvas.fill('M60-140L220-250Q260-130 236-10Z', '#f5a04a');
  canvas.fill('M130-130L204-188Q222-130 214-70Z', '#f9c4bc');
  canvas.fill('M-1-150C170-150 266-50 266 80C266 220 130 280-1 280Z', '#f5a04a');
  canvas.fill('M-1 30Q50 130 190 216Q110 280-1 280Z', CREAM);
  canvas.stroke('M0-136V-70M54-130L46-80', '#d4702c', 20);
  eye(canvas, 118, 44, 42);
  canvas.fill('M-1 108H30L-1 142Z', '#ee6a78');
  canvas.stroke('M0 142Q20 192 62 160', INK, 10);
  canvas.stroke('M190 120L292 104M190 150L276 166', CREAM, 7);
  canvas.fill(COLLAR, '#ee5a54');
  canvas.circle(130, 362, 20, '#ffe08a');
  canvas.rect(-1, 344, 62, 36, CREAM);
});
