import { type Licet, LicetError } from '@licet/sdk';
import { fold } from '../../common/fold';
import { CliError } from './exit-codes';
import { patiently } from './patiently';

/** Gives the id of the caller's property of a name, whatever its case and accents. A new name makes a new property. */
export function propertyFinder(licet: Licet): (name: string) => Promise<string> {
  const ids = new Map<string, Promise<string>>();

  async function find(name: string): Promise<string | undefined> {
    const { results } = await patiently(() => licet.properties.list());
    return results.find((property) => fold(property.name) === fold(name))?.id;
  }

  async function findOrMake(name: string): Promise<string> {
    try {
      return (await find(name)) ?? (await patiently(() => licet.properties.create({ name }))).id;
    } catch (error) {
      // Another run may have made it just now.
      const made = error instanceof LicetError && error.code === 'already-exists' && (await find(name));
      if (made) return made;
      ids.delete(fold(name));
      throw error;
    }
  }

  return (typed) => {
    const name = typed.trim();
    if (!name) throw new CliError('--property needs a name.', 'usage');
    const id = ids.get(fold(name)) ?? findOrMake(name);
    ids.set(fold(name), id);
    return id;
  };
}
