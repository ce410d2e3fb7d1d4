import { isAscii } from 'node:buffer';
import { type Entry, getFileNameLowLevel } from 'yauzl';
import { truncate } from '../../../../platform/text';

const MAX_LENGTH = 300;
const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;

/** Many archivers write names in the system's own encoding and do not say which. Each guess must look like its language. */
const GUESSES: [encoding: string, plausible: RegExp][] = [
  ['utf-8', /./],
  ['shift_jis', /^(?!.*[\uff61-\uff9f]).*([\p{sc=Hiragana}\p{sc=Katakana}]|\p{sc=Han}{2})/u],
  ['gbk', /\p{sc=Han}{2}/u],
];

type NamedEntry = Pick<Entry, 'generalPurposeBitFlag' | 'fileNameRaw' | 'extraFields'>;

/** For showing only: nothing is ever written under this name. */
export function nameOf({ generalPurposeBitFlag: flags, fileNameRaw: raw, extraFields }: NamedEntry): string {
  const isStated = (flags & UTF8_FLAG) !== 0 || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
  const name =
    (isStated || isAscii(raw) ? undefined : guess(raw)) ?? getFileNameLowLevel(flags, raw, extraFields, false);
  const shown = name.replaceAll('\\', '/').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');
  return truncate(shown.normalize('NFC'), MAX_LENGTH);
}

function guess(raw: Buffer): string | undefined {
  for (const [encoding, plausible] of GUESSES) {
    const name = new TextDecoder(encoding).decode(raw);
    if (!name.includes('\ufffd') && plausible.test(name)) return name;
  }
  return undefined;
}
