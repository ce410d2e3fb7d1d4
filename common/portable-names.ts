// Names that unpack as one file or folder on Windows, macOS and Linux.

/** File systems allow 255 bytes. The rest is room for a number. */
const MAX_BYTES = 245;
const FORBIDDEN = /[\\/:*?"<>|\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const DEVICE = /^(?=(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|$))/i;
/** A file's name has no folders, and everything else in it is the owner's to choose. A colon would make a Windows stream. */
const FORBIDDEN_IN_FILE = /[\\/:\p{Cc}]/gu;

type Kind = 'file' | 'folder';

/** For a name that we make from a title. */
export function portableName(title: string): string {
  return safeName(title.replace(FORBIDDEN, '_').replace(/^[\s.]+/, ''));
}

/** Gives out the names within one folder. One that is taken, in any case or Unicode form, gets a number. */
export function distinctNames(reserved: string[] = []): (wanted: string, kind: Kind) => string {
  const taken = new Set(reserved.map(comparable));
  return (wanted, kind) => {
    const first = kind === 'file' ? safeName(wanted.replace(FORBIDDEN_IN_FILE, '_')) : portableName(wanted);
    const [stem, extension] = kind === 'file' ? splitExtension(first) : [first, ''];
    let name = first;
    for (let number = 2; taken.has(comparable(name)); number++) name = `${stem} (${number})${extension}`;
    taken.add(comparable(name));
    return name;
  };
}

function safeName(name: string): string {
  const [stem, extension] = splitExtension(name.replace(DEVICE, '_'));
  const kept = [...stem];
  while (Buffer.byteLength(kept.join('') + extension) > MAX_BYTES) kept.pop();
  // Windows drops these endings, which would make ".." of ".. " and one name of two.
  return (kept.join('') + extension).replace(/[\s.]+$/, '') || 'Untitled';
}

function splitExtension(name: string): [stem: string, extension: string] {
  const extension = /(?<=.)\.\w{1,10}$/.exec(name)?.[0] ?? '';
  return [name.slice(0, name.length - extension.length), extension];
}

function comparable(name: string): string {
  return name.normalize('NFD').toUpperCase().toLowerCase();
}
