import type { Licet } from '@licet/sdk';
import { CliError } from '../exit-codes';

/** No asset is in a property with this id, so a dry run reports each of them as one that would change. */
const NOT_MADE_YET = '(new)';

/** The id of the caller's property of that name, whatever its case and accents. A new name makes a new property. */
export async function propertyNamed(licet: Licet, typed: string, dryRun: boolean): Promise<string> {
  const name = typed.trim();
  if (!name) throw new CliError('--property needs a name.', 'usage');
  const { results } = await licet.properties.list();
  const known = results.find((property) => property.name.localeCompare(name, 'en', { sensitivity: 'base' }) === 0);
  if (known) return known.id;
  return dryRun ? NOT_MADE_YET : (await licet.properties.create({ name })).id;
}
