import { isLabelTooLong, labelKey, MAX_LABEL_LENGTH } from '../../../../common/asset-rules';
import { invalidField } from '../../platform/problems';

/** Trims tags and drops empty ones. */
export function readLabels(typed: readonly string[], pointer = '/labels'): string[] {
  const seen = new Set<string>();
  return typed.flatMap((text, index) => {
    const label = text.trim();
    if (!label) return [];
    if (isLabelTooLong(label)) {
      throw invalidField(
        `${pointer}/${index}`,
        `The '${label}' tag must be no more than ${MAX_LABEL_LENGTH} characters long.`,
      );
    }
    const key = labelKey(label);
    if (seen.has(key)) throw invalidField(`${pointer}/${index}`, `The '${label}' tag already exists on this asset`);
    seen.add(key);
    return [label];
  });
}
