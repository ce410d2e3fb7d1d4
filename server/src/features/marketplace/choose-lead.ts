import type { Queryable } from '../../platform/database/connection';
import { countUpTo } from '../../platform/pagination';
import { type AssetSearch, type Clause, clausesOf } from './asset-search';
import { holdersByAge, tokenRows } from './sources';

export interface Bounds {
  /** The rows in the first stretch of a list that is read. Each further stretch is up to twice as long. */
  stretch: number;
  /** After this many rows, matches are no longer looked for only to be counted. */
  counted: number;
  /** The most terms whose lists are merged. */
  terms: number;
}

/** The clause whose holders a search starts from. */
export interface Lead {
  clause: Clause;
  /** All of its holders fit one stretch. */
  isRare: boolean;
  /** The tokens that it stands for, unless it is rare or they are too many. */
  terms?: string[];
}

export function countHolders(db: Queryable, clause: Clause, limit: number): Promise<number> {
  return countUpTo(db, tokenRows(db, clause).select('created_at'), limit);
}

/** The rarest clause. No counts are stored, since every save would have to queue for the common ones. */
export async function chooseLead(db: Queryable, search: AssetSearch, bounds: Bounds): Promise<Lead | undefined> {
  const clauses = clausesOf(search);
  let rarest: Clause | undefined;
  let fewest = bounds.stretch;
  for (const clause of clauses) {
    const holders = fewest > 0 ? await countHolders(db, clause, fewest) : 0;
    if (holders < fewest) [rarest, fewest] = [clause, holders];
  }
  if (rarest) return { clause: rarest, isRare: true };
  // A common word's holders are mostly other owners', so the catalogue itself is read.
  if (search.catalogue) return clauses[0] && { clause: clauses[0], isRare: false };

  const leads: Lead[] = [];
  for (const clause of clauses) leads.push({ clause, isRare: false, terms: await termsOf(db, clause, bounds.terms) });
  return leads.length > 1 ? sparsest(db, search, leads, bounds.stretch) : leads[0];
}

async function termsOf(db: Queryable, clause: Clause, most: number): Promise<string[] | undefined> {
  const terms =
    'tokens' in clause
      ? clause.tokens
      : await tokenRows(db, clause)
          .groupBy('token')
          .orderBy('token')
          .limit(most + 1)
          .pluck<string[]>('token');
  return terms.length > 0 && terms.length <= most ? terms : undefined;
}

/** Of lists that are too long to count, the one whose first rows span the most time. */
async function sparsest(db: Queryable, search: AssetSearch, leads: Lead[], size: number): Promise<Lead | undefined> {
  let best = { lead: leads[0], reach: -Infinity };
  for (const lead of leads) {
    if (!lead.terms) continue;
    const edge = await holdersByAge(db, search, lead.clause, lead.terms).edge(undefined, size);
    const reach = edge ? Number(edge.value) * (search.sort.direction === 'asc' ? 1 : -1) : Infinity;
    if (reach > best.reach) best = { lead, reach };
  }
  return best.lead;
}
