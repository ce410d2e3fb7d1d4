import { LANDSCAPE, PANORAMA, SQUARE, line, place, type Artwork, type Canvas, type Point } from './canvas';
import { fade, mix, ramp } from './color';
import { cycle, times } from './random';
import { sparkle, stars } from './scenery';

/** Stacks sheets, each with a wider hole than the one under it. */
function sheets(canvas: Canvas, colors: string[], opening: number, count: number, roughness: number): void {
  const { width, height, random } = canvas;
  const corners = roughness > 0.1 ? 30 : 140;
  for (const sheet of times(count)) {
    const hole = times(corners).map((n): Point => {
      const [dx, dy] = [Math.cos((n / corners) * Math.PI * 2), Math.sin((n / corners) * Math.PI * 2)];
      const wobble = random.noise(dx * roughness * 16 + sheet * 0.3, dy * roughness * 16 + sheet * 0.2);
      const reach = (opening + ((0.66 - opening) * sheet) / count) * (1 + wobble * roughness);
      return [width * (0.5 + dx * reach), height * (0.5 + dy * reach)];
    });
    for (const blur of [34, 22, 10]) canvas.stroke(`${line(hole)}Z`, '#0a062418', blur);
    canvas.fill(`M0 0V${height}H${width}V0Z${line(hole)}Z`, ramp(colors, sheet / (count - 1)));
  }
}

function crystal(canvas: Canvas, at: string, color: string): void {
  canvas.transformed(at, () => {
    canvas.fill('M-16 0L-30-150L0-200L30-150L16 0Z', color);
    canvas.fill('M-16 0L-30-150L0-200L-8-144L-4 0Z', mix(color, '#ffffff', 0.6));
    canvas.fill('M16 0L30-150L0-200L14-144L8 0Z', mix(color, '#2a1470', 0.35));
  });
}

export const deepDive: Artwork = {
  size: LANDSCAPE,
  seed: 6,
  paint: (canvas) => {
    const { random } = canvas;
    canvas.background('#dcf7ee');
    sheets(canvas, ['#a4e8dc', '#48bcc8', '#2180b0', '#1a4a8c', '#141f58'], 0.22, 8, 0.08);
    const body =
      'M-330-10C-330-130-120-140 40-70C160-20 250-10 290-90L330-70C310 90 120 150-80 130C-240 116-330 70-330-10Z';
    canvas.transformed(place(690, 500, 8, 1.05), () => {
      canvas.fill('M304-66Q230-100 226-180Q300-170 322-116Q370-150 440-120Q400-50 304-66', '#1b3070');
      canvas.fill(body, '#1b3070');
      canvas.clipped(body, () => {
        canvas.fill('M-340 10Q-160 30-60 70T200 90V200H-340Z', '#f4f8f0');
        for (const n of times(4))
          canvas.stroke(`M-340 ${28 + n * 18}Q-160 ${48 + n * 18}-40 ${96 + n * 14}`, '#9cc4d8', 4);
      });
      canvas.fill('M-90 50Q-50 190 70 214Q30 130 10 56Z', '#2a4c98');
      canvas.circle(-176, 4, 9, '#f4f8f0');
    });
    for (const n of times(18)) {
      const at = place(780 + n * 21 + random.between(-30, 30), 800 - n * 8 + random.between(-44, 44), -18);
      canvas.transformed(at, () =>
        canvas.fill('M18 0Q2-14-12-2L-22-9V9L-12 2Q2 14 18 0', n % 3 ? '#ff8a5c' : '#ffd166'),
      );
    }
    for (const n of times(7)) canvas.circle(450 + Math.sin(n * 2) * 22, 340 - n * 34, 6 + n * 1.4, '#ffffffaa');
  },
};

export const crystalCavern: Artwork = {
  size: PANORAMA,
  seed: 14,
  paint: (canvas) => {
    canvas.background(canvas.radial([720, 400], 330, ['#fff4e0', '#ffb0c8']));
    sheets(canvas, ['#f08cc0', '#b050b0', '#642c94', '#301a64', '#140c34'], 0.15, 7, 0.17);
    const clusters = [
      [720, 610, 1.35, '#5fe4f0'],
      [210, 830, 1.5, '#ff7ab8'],
      [1230, 830, 1.1, '#7ff0c0'],
    ] as const;
    for (const [x, y, scale, color] of clusters) {
      canvas.glow(x, y - 110 * scale, 240 * scale, color, 0.5);
      [-58, 54, -28, 26, -2].forEach((lean, n) =>
        crystal(canvas, place(x + lean * 0.7, y, lean, scale * (0.5 + n * 0.15)), color),
      );
      canvas.transformed(place(x, y, 0, scale), () =>
        canvas.fill('M-130 50L-84-2L-30-18L50-14L96 6L140 56L0 76Z', '#241450'),
      );
    }
    for (const n of times(16))
      sparkle(canvas, 120 + n * 80, canvas.random.between(120, 640), canvas.random.between(5, 14), '#ffffffcc');
  },
};

export const lunaMoth: Artwork = {
  size: SQUARE,
  seed: 3,
  paint: (canvas) => {
    const gold = '#e9bf6c';
    canvas.background('#34162f');
    stars(canvas, 90);
    for (const n of times(7)) {
      const [x, y] = [300 + n * 100, 130 + (n - 3) ** 2 * 9];
      canvas.circle(x, y, 34, gold);
      if (n !== 3) canvas.circle(x - Math.sign(n - 3) * cycle([0, 48, 30, 16], Math.abs(n - 3)), y, 35, '#34162f');
    }
    const wings = [
      ['M10 0Q300 10 330 150Q320 250 220 300Q170 380 230 500Q110 480 100 300Q20 200 10 0', '#7cc4a4', 190, 170],
      ['M10-90Q260-280 500-240Q500-60 370 60Q180 90 10 10Z', '#b4e4bc', 290, -80],
    ] as const;
    canvas.transformed(place(600, 590), () =>
      canvas.mirrored(() => {
        for (const [wing, color, x, y] of wings) {
          canvas.fill(wing, canvas.radial([0, -20], 520, ['#f6f4d8', color, mix(color, '#1f7a70', 0.5)]));
          canvas.clipped(wing, () =>
            times(13).forEach((n) =>
              canvas.stroke(`M0-30Q200 ${n * 34 - 190} ${560 - n * 26} ${n * 66 - 250}`, fade('#1f6a60', 0.3), 3),
            ),
          );
          canvas.stroke(wing, gold, 7);
          ['#34162f', '#e8846c', '#fff0c8'].forEach((ring, n) => canvas.circle(x, y, 44 - n * 13, ring));
        }
        canvas.stroke('M10-90Q260-280 500-240', '#c45a74', 18);
        canvas.ellipse(0, 30, 38, 150, '#fdf3dc');
        canvas.circle(0, -116, 36, '#fdf3dc');
        for (const n of times(4)) canvas.stroke(`M0 ${40 + n * 32}q18 0 ${33 - n * 3}-10`, gold, 5);
        canvas.fill('M12-146Q20-250 104-290Q96-190 12-146', gold);
      }),
    );
  },
};
