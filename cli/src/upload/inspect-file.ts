import path from 'node:path';
import type { AssetType, ServerConfiguration } from '@licet/sdk';
import type { LocalFile } from './entry';
import { FileProblem } from './problems';

const SHORTEST_TITLE = 3;
const LONGEST_TITLE = 200;

/** Character, Item and Model also take PNG or ZIP files, but a bare file is the plain thing. */
const PLAIN_TYPES: AssetType[] = ['Image', 'Audio', 'Video', 'Dataset'];

export type Formats = Pick<ServerConfiguration, 'assetFormats'> & {
  flags: Pick<ServerConfiguration['flags'], 'asset_types'>;
};

/** The name without its extension, or with it if that would be too short for a title. */
export function titleFor(file: string): string {
  const { name, base } = path.parse(file.normalize('NFC'));
  const title = Array.from(name.trim()).length >= SHORTEST_TITLE ? name.trim() : base;
  return Array.from(title).slice(0, LONGEST_TITLE).join('');
}

export function extensionOf(file: string): string {
  return path.extname(file).slice(1).toLowerCase();
}

export function typesTaking(files: string[], { assetFormats }: Formats): AssetType[] {
  return assetFormats
    .filter(({ extensions }) => files.every((file) => extensions.includes(extensionOf(file))))
    .map(({ type }) => type);
}

export function typeFor(files: string[], formats: Formats): AssetType {
  const types = typesTaking(files, formats);
  const open = types.filter((type) => formats.flags.asset_types.includes(type));
  const type = open.find((candidate) => PLAIN_TYPES.includes(candidate)) ?? open[0] ?? types[0];
  if (type) return type;
  if (files.every((file) => typesTaking([file], formats).length > 0)) {
    throw new FileProblem('No type of asset takes all of these files. Give them rows of their own.');
  }
  const accepted = new Set(formats.assetFormats.flatMap(({ extensions }) => extensions));
  throw new FileProblem(`This is not an accepted file type. The server takes ${[...accepted].join(', ')}.`);
}

/** Why the server is sure to refuse the file for an asset of this type, if it is. */
export function refusalOf(file: LocalFile, type: AssetType, configuration: ServerConfiguration): string | undefined {
  const { uploadBytes } = configuration.limits;
  if (file.problem) return file.problem;
  if (!typesTaking([file.path], configuration).includes(type)) {
    const { extensions = [] } = configuration.assetFormats.find((format) => format.type === type) ?? {};
    return `This is not an accepted file type. The type ${type} takes ${extensions.join(', ')}.`;
  }
  if (file.byteSize === 0) return 'The file is empty.';
  if (file.byteSize > uploadBytes)
    return `The file has ${file.byteSize} bytes, and the server takes at most ${uploadBytes}.`;
  return undefined;
}
