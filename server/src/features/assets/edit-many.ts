import { labelKey, MAX_LABELS } from '../../../../common/asset-rules';
import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { unique } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { Context, Handler } from '../../platform/handler';
import { wholeList } from '../../platform/pagination';
import { invalidField, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { isArchived, setArchived } from './archive';
import { readLabels } from './labels';
import { findAsset, lockAssets } from './load';
import { presentAssets } from './present';
import { updateAsset } from './set-asset';

type Edit = Omit<Schema<'BulkEdit'>, 'ids'>;

export const editAssets: Handler<'editAssets'> = (request) =>
  transact(request, async (change) => {
    const { ids, ...typed } = change.body;
    if (Object.keys(typed).length === 0) throw invalidField('', 'Name at least one change besides ids.');
    const edit = { ...typed, addLabels: typed.addLabels && readLabels(typed.addLabels, '/addLabels') };

    await lockAssets(change, ids);
    const edited: AssetRow[] = [];
    for (const id of unique(ids)) {
      const asset = await findAsset(change, id);
      authorize(change.actor, 'asset.edit', asset);
      try {
        edited.push(await apply(change, asset, edit));
      } catch (error) {
        throw error instanceof Problem ? blame(asset, error) : error;
      }
    }
    return wholeList(await presentAssets(change, edited));
  });

/** Field errors name the asset too, because a form shows those in place of the summary. */
function blame({ title }: AssetRow, { code, message, extras }: Problem): Problem {
  const named = (text: string): string => `Nothing was changed, because of "${title}": ${text}`;
  const errors = extras.errors?.map((error) => ({ ...error, message: named(error.message) }));
  return new Problem(code, named(message), { ...extras, errors });
}

async function apply(
  change: Change<Context>,
  asset: AssetRow,
  { addLabels, removeLabels, archived, ...fields }: Edit,
): Promise<AssetRow> {
  const relabels = addLabels ?? removeLabels;
  const input = { ...fields, ...(relabels && { labels: relabel(fromJson(asset.labels), addLabels, removeLabels) }) };
  const updated = Object.keys(input).length > 0 ? await updateAsset(change, asset.id, input) : asset;
  return archived === undefined || archived === isArchived(asset) ? updated : setArchived(change, updated, archived);
}

/** A tag that an asset has already is no error here: the others may lack it. */
function relabel(labels: string[], added: string[] = [], removed: string[] = []): string[] {
  const kept = labels.filter((label) => !removed.map(labelKey).includes(labelKey(label)));
  const all = [...kept, ...added.filter((label) => !kept.map(labelKey).includes(labelKey(label)))];
  if (all.length > MAX_LABELS) throw invalidField('/addLabels', `An asset has up to ${MAX_LABELS} tags.`);
  return all;
}
