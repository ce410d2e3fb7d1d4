import { unique } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { Context } from '../../platform/handler';
import type { Facts } from './gather';
import type { Question } from './question';

/** The titles by asset id, as the account's licenses froze them: a later one may be a secret. */
export async function loadTitles({ db }: Context, question: Question, facts: Facts): Promise<Map<string, string>> {
  const { party, accountId, filters } = question;
  const assetIds = unique([...(filters.assetIds ?? []), ...facts.placed.flatMap(({ assetId }) => assetId ?? [])]);
  const licenses = db('licenses').where(party === 'Licensor' ? 'licensor_id' : 'licensee_id', accountId);
  const held = await db('license_assets')
    .whereIn('license_id', licenses.select('id'))
    .whereIn('asset_id', assetIds)
    .orderBy(['accepted_at', 'id'])
    .select('asset_id', 'frozen');
  return new Map(held.map(({ asset_id, frozen }) => [asset_id, fromJson(frozen).title]));
}
