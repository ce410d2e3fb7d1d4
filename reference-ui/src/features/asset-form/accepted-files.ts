import type { AssetFormat, AssetType } from '@licet/sdk';

export const PREVIEW_EXTENSIONS = ['png', 'jpg', 'jpeg', 'gif'];

const NOT_ACCEPTED = 'The file you are trying to load is not an accepted file type.';
const requests: Partial<Record<AssetType, string>> = {
  Image:
    'Please upload one of the following file types: JPG, JPEG, GIF, PNG, WEBP, TIFF. PSD is also an accepted file type if accompanied by one of these.',
  Audio: 'Please upload a WAV.',
  Video: 'Please upload an MP4.',
  Dataset: 'Please upload a ZIP.',
};

export const INCOMPATIBLE =
  'This uploaded file is not accepted for this asset type. To use this file, please select another asset type.';

export function hasExtension(filename: string, extensions: readonly string[]): boolean {
  return extensions.some((extension) => filename.toLowerCase().endsWith(`.${extension}`));
}

export function listExtensions(extensions: readonly string[]): string {
  return extensions.join(', ').toUpperCase();
}

export function refusalMessage({ type, extensions }: AssetFormat): string {
  return `${NOT_ACCEPTED} ${requests[type] ?? `Please upload one of the following file types: ${listExtensions(extensions)}.`}`;
}

/** Why these source files cannot make an asset of this format, if they cannot. */
export function sourcesProblem(filenames: readonly string[], format: AssetFormat): string | undefined {
  if (filenames.length === 0) return 'Add at least one media file';
  if (!filenames.every((name) => hasExtension(name, format.extensions))) return INCOMPATIBLE;
  if (filenames.every((name) => hasExtension(name, ['psd']))) return 'A PSD needs another image file beside it';
  return undefined;
}
