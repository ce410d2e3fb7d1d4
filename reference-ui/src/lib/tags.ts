interface TagOutcome {
  tags: string[];
  duplicates: string[];
  tooLong: string[];
}

/** Adds comma-separated tags, and says which were refused. */
export function addTags(existing: readonly string[], text: string, maxLength: number): TagOutcome {
  const outcome: TagOutcome = { tags: [...existing], duplicates: [], tooLong: [] };
  for (const tag of text
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean)) {
    if ([...tag].length > maxLength) outcome.tooLong.push(tag);
    else if (outcome.tags.some((other) => other.toLowerCase() === tag.toLowerCase())) outcome.duplicates.push(tag);
    else outcome.tags.push(tag);
  }
  return outcome;
}
