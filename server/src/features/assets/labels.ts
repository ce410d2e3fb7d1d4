import { invalidField } from '../../platform/problems';

const MAX_LENGTH = 20;

export const MAX_LABELS = 50;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Trims tags and drops empty ones. An emoji counts as one character. */
export function readLabels(typed: readonly string[], pointer = '/labels'): string[] {
  const seen = new Set<string>();
  return typed.flatMap((text, index) => {
    const label = text.trim();
    if (!label) return [];
    if ([...graphemes.segment(label)].length > MAX_LENGTH) {
      throw invalidField(
        `${pointer}/${index}`,
        `The '${label}' tag must be no more than ${MAX_LENGTH} characters long.`,
      );
    }
    const key = labelKey(label);
    if (seen.has(key)) throw invalidField(`${pointer}/${index}`, `The '${label}' tag already exists on this asset`);
    seen.add(key);
    return [label];
  });
}

/** Two tags with one key are the same tag. */
export function labelKey(label: string): string {
  return label.trim().normalize('NFC').toLowerCase();
}
