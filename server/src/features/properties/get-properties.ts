import { propertiesVisibleTo } from '../../access/visibility';
import type { PropertyRow } from '../../platform/database/tables/assets';
import type { Context, Handler } from '../../platform/handler';
import { wholeList } from '../../platform/pagination';
import { found } from '../../platform/problems';
import { presentProperties, presentProperty } from './present';

export async function findProperty({ db, actor, clock }: Context, id: string): Promise<PropertyRow> {
  const visible = db('properties').where({ id }).where(propertiesVisibleTo(actor.accountId, clock.now()));
  return found(await visible.first(), 'property');
}

export const getProperty: Handler<'getProperty'> = async (request) =>
  presentProperty(request, await findProperty(request, request.path.id));

export const listProperties: Handler<'listProperties'> = async (request) => {
  const own = await request.db('properties').where({ owner_id: request.actor.accountId }).orderBy('name_key');
  return wholeList(await presentProperties(request, own));
};
