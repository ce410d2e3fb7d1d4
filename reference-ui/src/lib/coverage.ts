import type { Coverage } from '@licet/sdk';

/** A coverage row while it is edited: its values are one comma-separated text. */
export type CoverageRow = Omit<Coverage, 'values'> & { values: string };

const USUAL_PLATFORMS = ['App Stores', 'Gaming', 'Social Media', 'Streaming Video'];

export function takesValues({ criteria }: Pick<Coverage, 'criteria'>): boolean {
  return criteria === 'Includes' || criteria === 'Excludes';
}

/** Terms made through the API may name only some platforms. A form still offers the rest. */
export function withUsualPlatforms(rows: CoverageRow[]): CoverageRow[] {
  const absent = USUAL_PLATFORMS.filter((name) => !rows.some((row) => row.name === name));
  return [...rows, ...absent.map((name): CoverageRow => ({ name, criteria: 'None', values: '' }))];
}

export function toRow(coverage: Coverage): CoverageRow {
  return { ...coverage, values: coverage.values?.join(', ') ?? '' };
}

export function toCoverage({ values, ...row }: CoverageRow): Coverage {
  if (!takesValues(row)) return row;
  return {
    ...row,
    values: values
      .split(',')
      .map((value) => value.trim())
      .filter(Boolean),
  };
}

export function toTerritories(row: CoverageRow): Coverage {
  return toCoverage({ ...row, values: row.values.toUpperCase() });
}
