import { fold } from '../../common/fold';
import { CliError } from './exit-codes';

/** The one of the account's own things that has this id, or this name in any case and with any accents. */
export function findNamed<Thing extends { id: string; name: string }>(
  things: Thing[],
  typed: string,
  kind: string,
): Thing {
  const found = things.filter(({ id, name }) => id === typed || fold(name) === fold(typed.trim()));
  const [only] = found;
  if (only && found.length === 1) return only;
  if (only) {
    throw new CliError(
      `Several are named "${typed}". Give one's id: ${found.map(({ id }) => id).join(', ')}.`,
      'usage',
    );
  }
  const names = things.map(({ name }) => name).join(', ') || 'none';
  throw new CliError(`You have no ${kind} named "${typed}". You have: ${names}.`, 'usage');
}
