import type { AssetFormValues } from './form-values';

function keepMine<Values extends object>(base: Values, mine: Values, theirs: Values): Values {
  const merged = { ...theirs };
  for (const field in mine) {
    if (JSON.stringify(mine[field]) !== JSON.stringify(base[field])) merged[field] = mine[field];
  }
  return merged;
}

/** Two edits of `base` as one. Where both changed a field, mine holds. */
export function mergeEdits(base: AssetFormValues, mine: AssetFormValues, theirs: AssetFormValues): AssetFormValues {
  return { ...keepMine(base, mine, theirs), terms: keepMine(base.terms, mine.terms, theirs.terms) };
}
