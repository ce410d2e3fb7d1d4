const BYTE_UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];

export function formatNumber(value: number): string {
  return value.toLocaleString('en-US');
}

/** "1 asset", "1,200 assets". */
export function formatCount(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

export function formatBytes(bytes: number): string {
  let size = bytes;
  let unit = 0;
  // From 999.95 up, one decimal would round to "1,000".
  while (size >= 999.95 && unit < BYTE_UNITS.length - 1) {
    size /= 1000;
    unit += 1;
  }
  return `${size.toLocaleString('en-US', { maximumFractionDigits: 1 })} ${BYTE_UNITS[unit]}`;
}
