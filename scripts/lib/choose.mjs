import { ScriptError } from './processes.mjs';

/** The names that the command line asks for, in their known order. Asking for none means all. */
export function choose(known, wanted) {
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown) throw new ScriptError(`"${unknown}" is not one of: ${known.join(', ')}.`);
  return known.filter((name) => wanted.length === 0 || wanted.includes(name));
}
