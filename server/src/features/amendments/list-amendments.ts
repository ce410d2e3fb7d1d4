import type { AmendmentRow } from '../../platform/database/tables/licenses';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { findDeal } from '../licenses/load';
import { presentAmendments } from './present';

export const listAmendments: Handler<'listAmendments'> = async (request) => {
  const { db, path, query } = request;
  const deal = await findDeal(request, path.id);
  const order = { table: 'license_amendments', column: 'added_in', direction: 'desc', defaultCount: 20 } as const;
  const page = await readPage<AmendmentRow>(db, db('license_amendments').where({ license_id: path.id }), order, query);
  return { ...page, results: await presentAmendments(request, deal, page.results) };
};
