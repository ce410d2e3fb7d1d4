// What the contract cannot say of an asset, and a manifest is checked for before anything is sent.

const IMAGE_ONLY_USE_CASES = ['Stickers', 'Wallpapers'];
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

export const MAX_LABELS = 50;
export const MAX_LABEL_LENGTH = 20;

export function suitsType(useCase: string, type: string): boolean {
  return type === 'Image' || !IMAGE_ONLY_USE_CASES.includes(useCase);
}

/** An emoji counts as one character. */
export function isLabelTooLong(label: string): boolean {
  return label.length > MAX_LABEL_LENGTH && [...graphemes.segment(label)].length > MAX_LABEL_LENGTH;
}

/** Two tags with one key are the same tag. */
export function labelKey(label: string): string {
  return label.trim().normalize('NFC').toLowerCase();
}
