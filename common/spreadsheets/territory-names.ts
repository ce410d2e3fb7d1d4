import { iso31661 } from 'iso-3166';
import { headingKey } from './headings';
import { readTerritory } from '../territories';

let byName: Map<string, string> | undefined;

function listNames(): Map<string, string> {
  const styles = (['long', 'short'] as const).map((style) => new Intl.DisplayNames('en', { type: 'region', style }));
  return new Map(
    iso31661.flatMap(({ alpha2, name }) =>
      [name, ...styles.map((names) => names.of(alpha2) ?? name)].map((each) => [headingKey(each), alpha2] as const),
    ),
  );
}

/** The ISO 3166 code for a code or an English name, as stores write "Germany" and "UK". */
export function readTerritoryCell(written: string): string | undefined {
  return readTerritory(written) ?? (byName ??= listNames()).get(headingKey(written));
}
