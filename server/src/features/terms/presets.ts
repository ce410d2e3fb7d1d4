import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { fromJson, toJson } from '../../platform/database/json';
import type { TermsPresetRow } from '../../platform/database/tables/catalogue';
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { wholeList } from '../../platform/pagination';
import { found, invalidField, Problem } from '../../platform/problems';
import { sortKey, trimmedText } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { lockAccount } from '../accounts/lock-account';
import { changeTerms, startingTerms } from '../assets/asset-terms';

const MAX_PRESETS = 100;

function presentPreset({ id, name, terms, created_at }: TermsPresetRow): Schema<'TermsPreset'> {
  return { id, name, terms: fromJson(terms), createdAt: iso(created_at) };
}

export const listTermsPresets: Handler<'listTermsPresets'> = async ({ db, actor }) =>
  wholeList((await db('terms_presets').where({ owner_id: actor.accountId }).orderBy('name_key')).map(presentPreset));

export const createTermsPreset: Handler<'createTermsPreset'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body, now } = change;
    const owner_id = actor.accountId;
    const name = trimmedText(body.name, '/name', 1);
    // An Image takes every use case. Those that do not suit an asset are dropped when the preset is applied to it.
    const terms = toJson(await changeTerms(change, await startingTerms(db, owner_id), body.terms, 'Image'));
    const preset = { id: newId(), owner_id, name, name_key: sortKey(name), terms, created_at: now };

    await lockAccount(change, owner_id);
    const taken = await db('terms_presets').where({ owner_id }).pluck('name_key');
    if (taken.includes(preset.name_key)) {
      throw invalidField('/name', `There is already a preset named "${name}".`, 'already-exists');
    }
    if (taken.length >= MAX_PRESETS) {
      throw new Problem('limit-reached', `An account has up to ${MAX_PRESETS} presets. Delete one first.`);
    }
    await db('terms_presets').insert(preset);
    await recordEvent(change, {
      type: 'terms_preset.created',
      subjectId: preset.id,
      audience: [owner_id],
      data: { name },
    });
    return presentPreset(preset);
  });

export const deleteTermsPreset: Handler<'deleteTermsPreset'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path } = change;
    const own = db('terms_presets').where({ id: path.id, owner_id: actor.accountId });
    const { id, name, owner_id } = found(await own.forUpdate().first(), 'preset');
    await db('terms_presets').where({ id }).delete();
    await recordEvent(change, { type: 'terms_preset.deleted', subjectId: id, audience: [owner_id], data: { name } });
  });
