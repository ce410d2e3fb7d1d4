import { suitsType } from '../../../../common/asset-rules';
import type { Schema } from '../../platform/api';
import { unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { Context } from '../../platform/handler';
import { invalidField } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { readTerritory } from '../../../../common/territories';
import { termsDefaultsOf } from '../terms/defaults';
import { DEFAULT_TERMS_ID } from '../terms/terms-of-service';
import { listUseCases, matchUseCase } from '../terms/use-cases';

type Terms = Schema<'AssetTerms'>;
type Coverage = Schema<'Coverage'>;

export const defaultTerms: Terms = {
  useCases: [],
  platforms: ['App Stores', 'Gaming', 'Social Media', 'Streaming Video'].map((name) => ({
    name,
    criteria: 'None',
    values: [],
  })),
  territories: [{ name: 'Worldwide', criteria: 'All', values: [] }],
  revenue: 15,
  exclusivity: 'Non-exclusive',
  credit: '',
  evaluationNeedsApproval: false,
};

export async function startingTerms(db: Queryable, accountId: string): Promise<Terms> {
  return { ...defaultTerms, ...(await termsDefaultsOf(db, accountId)) };
}

/** `current` with the caller's changes, checked for what the contract cannot express. */
export async function changeTerms(
  { db, actor }: Context,
  current: Terms,
  changes: Schema<'AssetTermsInput'>,
  type: Schema<'AssetType'>,
): Promise<Terms> {
  // An asset keeps a use case that the operator has since taken off the list.
  const offered = unique([...current.useCases, ...(await listUseCases(db))]);
  const named = changes.useCases?.map((name, index) => matchUseCase(offered, name, `/terms/useCases/${index}`));
  const chosen = unique(named ?? current.useCases);
  if (chosen.length === 0) throw invalidField('/terms/useCases', 'terms.useCases must name at least one use case.');
  const useCases = chosen.filter((name) => suitsType(name, type));
  if (useCases.length === 0) {
    throw invalidField('/terms/useCases', `Only an Image can allow ${chosen.join(' or ')}. Add another use case.`);
  }

  const tosId = changes.tosId === DEFAULT_TERMS_ID ? undefined : (changes.tosId ?? current.tosId);
  // Locked, so that they cannot be deleted as unused meanwhile.
  if (tosId && !(await db('terms_of_service').where({ id: tosId, owner_id: actor.accountId }).forShare().first('id'))) {
    throw invalidField('/terms/tosId', 'This account has no such terms of service.');
  }

  return {
    ...current,
    ...readSharedTerms(changes),
    tosId,
    useCases,
    credit: (changes.credit ?? current.credit).trim(),
  };
}

/** Checks and tidies the fields that an asset's terms have in common with a license's schedule. */
export function readSharedTerms<Typed extends Partial<Pick<Terms, 'revenue' | 'platforms' | 'territories'>>>(
  typed: Typed,
  at = '/terms',
): Typed {
  const { revenue, platforms, territories } = typed;
  if (revenue !== undefined && Number(revenue.toFixed(2)) !== revenue)
    throw invalidField('/terms/revenue', 'terms.revenue takes two decimals at most.');
  return {
    ...typed,
    ...(platforms && { platforms: platforms.map((row, index) => readCoverage(row, `${at}/platforms/${index}`)) }),
    ...(territories && {
      territories: territories.map((row, index) => readTerritories(row, `${at}/territories/${index}`)),
    }),
  };
}

function readCoverage({ name, criteria, values = [] }: Coverage, pointer: string): Required<Coverage> {
  const row = { name: trimmedText(name, `${pointer}/name`, 1), criteria };
  if (criteria === 'All' || criteria === 'None') return { ...row, values: [] };
  const listed = unique(values.map((value) => value.trim()).filter(Boolean));
  if (listed.length === 0)
    throw invalidField(`${pointer}/values`, `List what "${row.name}" ${criteria.toLowerCase()}.`);
  return { ...row, values: listed };
}

function readTerritories(typed: Coverage, pointer: string): Coverage {
  const row = readCoverage(typed, pointer);
  const codes = row.values.map((value) => {
    const code = readTerritory(value);
    if (code) return code;
    throw invalidField(`${pointer}/values`, `"${value}" is not an ISO 3166 country code, such as US or JP.`);
  });
  return { ...row, values: unique(codes) };
}
