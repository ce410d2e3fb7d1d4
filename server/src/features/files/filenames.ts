import { type FieldError, Problem } from '../../platform/problems';

/** Keeps a name as it was typed, but for folders and for control characters, which could disguise its extension. */
export function readFilename(typed: string, pointer: string, place: FieldError['in'] = 'body'): string {
  const refuse = (message: string): Problem =>
    new Problem('invalid-request', message, { errors: [{ in: place, pointer, message }] });
  const name = typed
    .replace(/^.*[\\/]/s, '')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .trim();
  if (/^\.*$/.test(name)) throw refuse('The file has no name.');
  if ([...name].length > 255) throw refuse('The file name must be no more than 255 characters long.');
  return name;
}

export function extensionOf(filename: string): string {
  return /\.([^.]+)$/.exec(filename)?.[1]?.toLowerCase() ?? '';
}
