import { iso31661 } from 'iso-3166';

const byAnyCode = new Map(
  iso31661.flatMap(({ alpha2, alpha3 }) => [[alpha2, alpha2] as const, [alpha3, alpha2] as const]),
);

export const allTerritories: readonly string[] = iso31661.map((country) => country.alpha2);

/** The ISO 3166-1 alpha-2 code for a two- or three-letter code in any case. */
export function readTerritory(typed: string): string | undefined {
  return byAnyCode.get(typed.trim().toUpperCase());
}
