import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { line, type Point } from '../artwork/canvas';
import { ramp } from '../artwork/color';
import { times } from '../artwork/random';
import { paint } from './svg';

const HOURS_A_MONTH = 720;
const README = 'Simulated sea level for an imaginary harbor, by the hour, in twelve months of 30 days.\n';

/** The pull of the moon and of the sun, which together make spring and neap tides. */
function metresAt(hour: number): number {
  const wave = (period: number): number => Math.sin((2 * Math.PI * hour) / period);
  return 1.4 * wave(12.4206) + 0.6 * wave(12) + 0.25 * wave(23.9345);
}

export function tideTables(): Promise<Buffer> {
  const zip = new ZipFile();
  const dated = { mtime: new Date(2020, 0, 1) };
  zip.addBuffer(Buffer.from(README), 'README.txt', dated);
  for (const month of times(12)) {
    const rows = times(HOURS_A_MONTH).map((hour) => `${hour},${metresAt(month * HOURS_A_MONTH + hour).toFixed(3)}\n`);
    const name = `tides/month-${String(month + 1).padStart(2, '0')}.csv`;
    zip.addBuffer(Buffer.from(`hour,metres\n${rows.join('')}`), name, dated);
  }
  zip.end();
  return buffer(zip.outputStream);
}

export function tideChart(): Promise<Buffer> {
  const curves = times(22).map((day) => {
    const points = times(161).map((step): Point => [step * 5, 70 + day * 22 - 17 * metresAt(day * 24 + step / 4)]);
    const color = ramp(['#f2b36b', '#e9e2cf', '#4fb3bf'], day / 21);
    return `<path d="${line(points)}" fill="none" stroke="${color}" stroke-width="3"/>`;
  });
  return paint(800, 600, '#0e3440', curves);
}
