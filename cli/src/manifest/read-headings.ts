import { distance } from 'fastest-levenshtein';
import { headingKey } from '../../../common/spreadsheets/headings';
import type { Field, Problem } from '../upload/problems';
import { FIELDS, HEADINGS, READ_ONLY_HEADINGS } from './columns';

export interface Headings {
  fieldOf: Map<string, Field>;
  ignored: string[];
  problems: Problem[];
}

/** Whether a heading is a field's own, or one of its other names. */
const known = new Map(
  FIELDS.flatMap((field) => HEADINGS[field].map((name, at) => [headingKey(name), { field, isOwn: at === 0 }] as const)),
);

/** A studio's sheet may have columns of its own. One that is nearly ours is a slip, and would lose its data. */
export function readHeadings(headings: string[], { mayRepeat }: { mayRepeat: boolean }): Headings {
  const result: Headings = { fieldOf: new Map(), ignored: [], problems: [] };
  const found = headings.map((heading) => ({ heading, ...known.get(keyOf(heading)) }));
  const present = new Set(found.map(({ field }) => field));
  const taken = new Map<Field, string>();

  for (const { heading, field, isOwn } of found) {
    if (READ_ONLY_HEADINGS.includes(headingKey(heading))) continue;
    const isOutranked = !isOwn && !mayRepeat && found.some((other) => other.field === field && other.isOwn);
    const meant = field
      ? undefined
      : FIELDS.find((each) => (mayRepeat || !present.has(each)) && isSlipFor(each, heading));
    if (meant) {
      result.problems.push({ heading, message: `There is no such column. Did you mean "${HEADINGS[meant][0]}"?` });
    } else if (!field || isOutranked) {
      result.ignored.push(heading);
    } else if (taken.has(field) && !mayRepeat) {
      result.problems.push({
        heading,
        message: `An earlier column, "${taken.get(field) ?? ''}", means the same. Keep one.`,
      });
    } else {
      taken.set(field, heading);
      result.fieldOf.set(heading, field);
    }
  }
  return result;
}

/** People add a hint in brackets, as in `Tags (comma separated)`. */
function keyOf(heading: string): string {
  return headingKey(heading.replace(/\s\(.*\)\s*$/, ''));
}

function isSlipFor(field: Field, heading: string): boolean {
  const [typed, right] = [keyOf(heading), headingKey(HEADINGS[field][0])];
  const letters = (key: string): string => [...key].sort().join('');
  return letters(typed) === letters(right) || distance(typed, right) <= (right.length > 7 ? 2 : 1);
}
