import { readTerritory } from '../../../../common/territories';
import { invalidParameter } from '../../platform/problems';

export function territoryParameter(typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const territory = readTerritory(typed);
  if (territory) return territory;
  throw invalidParameter('territory', 'territory must be an ISO 3166 country code, such as US.');
}
