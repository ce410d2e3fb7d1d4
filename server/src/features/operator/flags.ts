import type { Schema } from '../../platform/api';
import { unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { Context, Handler } from '../../platform/handler';
import { readOption, writeOption } from '../../platform/options';
import { invalidField } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { isDisabled } from '../accounts/is-disabled';
import { DEPLOYMENT, recordAction } from './record-action';

const DEFAULT_FLAGS: Schema<'Flags'> = {
  feature_projects: false,
  asset_types: ['Image', 'Audio', 'Video', 'Dataset'],
  asset_properties: false,
  view_properties: false,
  default_ip_owner: null,
  feature_atomization_notifications: false,
};

export async function readFlags(db: Queryable): Promise<Schema<'Flags'>> {
  return { ...DEFAULT_FLAGS, ...(await readOption(db, 'flags')) };
}

export async function changeFlags(change: Change<Context>, changes: Schema<'FlagChanges'>): Promise<void> {
  const { db } = change;
  // Locked, so that two switches that are flipped at once both hold.
  await db('options').insert({ name: 'flags', value: '{}' }).onConflict().ignore();
  await db('options').where({ name: 'flags' }).forUpdate().first();
  await writeOption(db, 'flags', { ...(await readOption(db, 'flags')), ...changes });
  await recordAction(change, 'deployment.flags_changed', DEPLOYMENT, changes);
}

export const updateFlags: Handler<'updateFlags'> = (request) =>
  transact(request, async (change) => {
    const { db, body } = change;
    const id = body.default_ip_owner;
    if (typeof id === 'string' && (await isDisabled(db, id))) {
      throw invalidField('/default_ip_owner', 'default_ip_owner must be the id of an account that is not disabled.');
    }
    await changeFlags(change, { ...body, ...(body.asset_types && { asset_types: unique(body.asset_types) }) });
    return readFlags(db);
  });
