import { present } from '../../platform/collections';
import { fromJson, toJson } from '../../platform/database/json';
import type { AssetRow, TermsOfServiceRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import type { Change } from '../../platform/transaction';
import { insertTerms, isSameContent } from './edit-terms';
import { currentRevision } from './terms-of-service';

/**
 * The changes that give a moving asset its new owner's copy of its terms of service. Dropping them would open the asset
 * on laxer conditions, and keeping them would let the former owner rewrite the new owner's terms.
 */
export async function carryTerms(
  change: Change<Context>,
  asset: AssetRow,
  ownerId: string,
): Promise<Partial<AssetRow>> {
  if (!asset.terms_id) return {};
  const original = present(await change.db('terms_of_service').where({ id: asset.terms_id }).first(), 'terms');
  const { id } = await copyOf(change, original, ownerId);
  return { terms_id: id, terms: toJson({ ...fromJson(asset.terms), tosId: id }) };
}

async function copyOf(
  change: Change<Context>,
  original: TermsOfServiceRow,
  ownerId: string,
): Promise<TermsOfServiceRow> {
  const { db } = change;
  const content = await currentRevision(db, original);
  for (const namesake of await db('terms_of_service').where({ owner_id: ownerId, name: original.name }).forShare()) {
    if (isSameContent(content, await currentRevision(db, namesake))) return namesake;
  }
  return insertTerms(change, ownerId, original.name, content);
}
