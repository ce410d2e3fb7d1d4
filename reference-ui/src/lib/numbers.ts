export function formatNumber(value: number): string {
  return value.toLocaleString('en-US');
}

/** "1 asset", "1,200 assets". */
export function formatCount(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** The size of a list, whose count may have stopped early: "1,000+ projects". */
export function formatHits({ hits, hitsCapped }: { hits: number; hitsCapped: boolean }, singular: string): string {
  return hitsCapped ? `${formatNumber(hits)}+ ${singular}s` : formatCount(hits, singular);
}

export function formatBytes(bytes: number): string {
  let size = bytes;
  let unit = 'B';
  for (const larger of ['kB', 'MB', 'GB', 'TB']) {
    // From 999.95 up, one decimal would round to "1,000".
    if (size < 999.95) break;
    size /= 1000;
    unit = larger;
  }
  return `${size.toLocaleString('en-US', { maximumFractionDigits: 1 })} ${unit}`;
}

/** "0:07", "12:30", "1:02:03". The shortest sound still reads as a second. */
export function formatDuration(seconds: number): string {
  return formatClock(Math.max(Math.round(seconds), 1));
}

/** A part of a recording, "0:00–0:10", or a moment in it, "at 0:42". */
export function formatSpan(startSeconds: number, durationSeconds?: number): string {
  const start = Math.max(Math.round(startSeconds), 0);
  if (!durationSeconds) return `at ${formatClock(start)}`;
  return `${formatClock(start)}–${formatDuration(start + durationSeconds)}`;
}

function formatClock(whole: number): string {
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (value: number): string => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
