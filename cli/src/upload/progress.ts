import { showProgress } from '../output';

const REDRAW_MS = 200;
/** The rate is that of the recent past, so that it follows a line that slows down. */
const RATE_WINDOW_MS = 10_000;
const UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];

export interface Meter {
  moved: (bytes: number) => void;
  /** Bytes that need no moving, because an earlier run sent them or their file failed. They add nothing to the rate. */
  passed: (bytes: number) => void;
  finishedOne: () => void;
  stop: () => void;
}

export function describeBytes(bytes: number): string {
  const power = Math.max(
    0,
    UNITS.findLastIndex((_, at) => bytes >= 999.5 * 1000 ** (at - 1)),
  );
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${UNITS[power] ?? ''}`;
}

function describeTime(seconds: number): string {
  if (seconds < 60) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** One line on stderr with the count, bytes, rate and time left. Only a terminal is shown it. */
export function startMeter(verb: string, count: number, files: { byteSize: number }[]): Meter {
  const totalBytes = files.reduce((sum, { byteSize }) => sum + byteSize, 0);
  let [done, moved, passed] = [0, 0, 0];
  const samples = [{ at: Date.now(), moved }];

  function draw(): void {
    const now = Date.now();
    if (now - (samples.at(-1)?.at ?? 0) < REDRAW_MS) return;
    samples.push({ at: now, moved });
    while (samples.length > 2 && now - (samples[0]?.at ?? now) > RATE_WINDOW_MS) samples.shift();
    const [since = { at: now, moved }] = samples;
    show((1000 * (moved - since.moved)) / (now - since.at));
  }

  function show(rate: number): void {
    const parts = [`${verb} ${done.toLocaleString('en-US')} of ${count.toLocaleString('en-US')}`];
    if (totalBytes > 0) parts.push(`${describeBytes(moved + passed)} of ${describeBytes(totalBytes)}`);
    if (rate > 0) {
      parts.push(`${describeBytes(rate)}/s`, `${describeTime(Math.max(0, totalBytes - moved - passed) / rate)} left`);
    }
    // A line that wrapped could not be drawn over.
    showProgress(parts.join(' · ').slice(0, (process.stderr.columns || 80) - 1));
  }

  if (count > 0) show(0);
  const timer = setInterval(draw, REDRAW_MS).unref();
  return {
    moved(bytes): void {
      moved += bytes;
      // Reading files blocks the timer.
      draw();
    },
    passed(bytes): void {
      passed += bytes;
    },
    finishedOne(): void {
      done++;
    },
    stop(): void {
      clearInterval(timer);
      showProgress('');
    },
  };
}
