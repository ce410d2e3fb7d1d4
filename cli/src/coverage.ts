import type { Coverage } from '@licet/sdk';

export function wholePlatforms(names: string[]): Coverage[] {
  return names.map((name) => ({ name, criteria: 'All' }));
}

export function countries(criteria: 'Includes' | 'Excludes', codes: string[]): Coverage[] {
  return [{ name: 'Worldwide', criteria, values: codes }];
}

export function describeCoverage(rows: Coverage[]): string {
  return rows
    .filter(({ criteria }) => criteria !== 'None')
    .map(({ name, criteria, values = [] }) =>
      criteria === 'All' ? name : `${name} (${criteria === 'Includes' ? 'only' : 'except'} ${values.join(', ')})`,
    )
    .join(', ');
}
