interface TagOutcome {
  tags: string[];
  duplicates: string[];
  tooLong: string[];
}

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

const keyOf = (tag: string): string => tag.normalize('NFC').toLowerCase();

/** Adds comma-separated tags, and says which were refused. It counts and compares them as the server does. */
export function addTags(existing: readonly string[], text: string, maxLength: number): TagOutcome {
  const outcome: TagOutcome = { tags: [...existing], duplicates: [], tooLong: [] };
  for (const tag of text
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean)) {
    if ([...graphemes.segment(tag)].length > maxLength) outcome.tooLong.push(tag);
    else if (outcome.tags.some((other) => keyOf(other) === keyOf(tag))) outcome.duplicates.push(tag);
    else outcome.tags.push(tag);
  }
  return outcome;
}
