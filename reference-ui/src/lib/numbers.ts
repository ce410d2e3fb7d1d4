export function formatNumber(value: number): string {
  return value.toLocaleString('en-US');
}

/** "1 asset", "1,200 assets". */
export function formatCount(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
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
