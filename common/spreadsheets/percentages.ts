// A workbook keeps 15% as 0.15, and only the cell's style tells it from 0.15. The library passes on no styles.

const BUILT_IN_PERCENT_FORMATS = ['9', '10'];

/** The places in `styles.xml` of the cell styles that show a percentage. */
export function percentStyles(xml: string): Set<string> {
  const formats = new Set(BUILT_IN_PERCENT_FORMATS);
  for (const [tag] of xml.matchAll(/<(?:\w+:)?numFmt [^<>]*/g)) {
    // A sign in quotes or after a backslash is only a label, and multiplies nothing.
    const code = attribute(tag, 'formatCode').replace(/&quot;.*?&quot;|\\./g, '');
    if (code.includes('%')) formats.add(attribute(tag, 'numFmtId'));
  }
  const styles = xml.split('cellXfs')[1]?.match(/<(?:\w+:)?xf\b[^<>]*/g) ?? [];
  return new Set(styles.flatMap((tag, at) => (formats.has(attribute(tag, 'numFmtId')) ? String(at) : [])));
}

/** The `cellKey` of each number in a sheet that has one of these styles. */
export function* percentCells(xml: string, styles: Set<string>): Generator<string | undefined> {
  for (const [, tag = '', value] of xml.matchAll(
    /<(?:\w+:)?c( [^<>/]*)>(?:<(?:\w+:)?f\b[^<]*(?:<\/(?:\w+:)?f>)?)?<(?:\w+:)?v>([^<]*)/g,
  )) {
    yield styles.has(attribute(tag, 's')) ? `${attribute(tag, 'r')} ${Number(value)}` : undefined;
  }
}

/** A place with its value, which tells the sheets apart well enough. */
export function cellKey(row: number, column: number, value: number): string {
  return `${columnName(column)}${row + 1} ${value}`;
}

function columnName(column: number): string {
  return column < 0 ? '' : columnName(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));
}

function attribute(tag: string, name: string): string {
  return tag.split(` ${name}="`)[1]?.split('"')[0] ?? '';
}
