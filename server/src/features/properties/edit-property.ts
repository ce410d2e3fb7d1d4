import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { countRows } from '../../platform/database/count';
import { isDuplicateKey } from '../../platform/database/dialect';
import type { PropertyRow } from '../../platform/database/tables/assets';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { invalidField, Problem } from '../../platform/problems';
import { sortKey, trimmedText } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { lockAccount } from '../accounts/lock-account';
import { findProperty } from './get-properties';
import { presentProperty } from './present';

const MAX_PROPERTIES = 500;

export const createProperty: Handler<'createProperty'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body, now } = change;
    const owner_id = actor.accountId;
    await lockAccount(change, owner_id);
    if ((await countRows(db('properties').where({ owner_id }))) >= MAX_PROPERTIES) {
      throw new Problem('limit-reached', `An account has up to ${MAX_PROPERTIES} properties.`);
    }
    const property = { id: newId(), owner_id, ...readFields(body, ''), created_at: now, updated_at: now };
    await db('properties').insert(property).catch(explainTakenName(property));
    await record(change, 'property.created', property);
    return presentProperty(change, property);
  });

/** The search index holds a property's id, not its name, so a new name touches none of its assets. */
export const updateProperty: Handler<'updateProperty'> = (request) =>
  transact(request, async (change) => {
    const { db, path, body, now } = change;
    const current = await lockOwnProperty(change, path.id);
    const property = { ...current, ...readFields(body, current.description), updated_at: now };
    await db('properties').where({ id: property.id }).update(property).catch(explainTakenName(property));
    await record(change, 'property.updated', property);
    return presentProperty(change, property);
  });

export const deleteProperty: Handler<'deleteProperty'> = (request) =>
  transact(request, async (change) => {
    const { db, path } = change;
    const property = await lockOwnProperty(change, path.id);
    if (await db('assets').where({ property_id: property.id }).first('id')) {
      throw new Problem(
        'wrong-state',
        `"${property.name}" still holds assets. Take them out first, archived ones too.`,
      );
    }
    await db('properties').where({ id: property.id }).delete();
    await record(change, 'property.deleted', property);
  });

async function lockOwnProperty(change: Change<Context>, id: string): Promise<PropertyRow> {
  await change.db('properties').where({ id }).forUpdate().first('id');
  const property = await findProperty(change, id);
  authorize(change.actor, 'property.edit', property);
  return property;
}

function readFields(
  input: Schema<'PropertyInput'>,
  description: string,
): Pick<PropertyRow, 'name' | 'name_key' | 'description'> {
  const name = trimmedText(input.name, '/name', 1);
  return { name, name_key: sortKey(name), description: input.description?.trim() ?? description };
}

function explainTakenName({ name }: PropertyRow): (error: unknown) => never {
  return (error) => {
    if (!isDuplicateKey(error)) throw error;
    throw invalidField('/name', `There is already a property named "${name}".`, 'already-exists');
  };
}

async function record(
  change: Change<Context>,
  type: 'property.created' | 'property.updated' | 'property.deleted',
  { id, name, owner_id }: PropertyRow,
): Promise<void> {
  await recordEvent(change, { type, subjectId: id, audience: [owner_id], data: { name } });
}
