import type { TakedownRow } from '../../platform/database/tables/takedowns';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { linkTo } from '../files/downloads';
import { linkToGenerated } from '../files/generated-files';
import { filenameOf, findTakedown } from './load';
import { presentTakedown, presentTakedowns } from './present';

export const listTakedowns: Handler<'listTakedowns'> = async (request) => {
  const { db, actor, query } = request;
  const notices = db('takedowns').where({ owner_id: actor.accountId });
  if (query.findingId) notices.where({ finding_id: query.findingId });
  if (query.status) notices.whereIn('status', query.status);
  const order = { table: 'takedowns', column: 'created_at', direction: 'desc' } as const;
  const page = await readPage<TakedownRow>(db, notices, order, query);
  return { ...page, results: await presentTakedowns(request, page.results) };
};

export const getTakedown: Handler<'getTakedown'> = async (request) =>
  presentTakedown(request, await findTakedown(request, request.path.id));

export const getTakedownNoticeLink: Handler<'getTakedownNoticeLink'> = async (request) => {
  const { path, query } = request;
  if (query.format !== 'txt') return linkTo(request, { via: 'takedown', takedown: path.id });
  const notice = await findTakedown(request, path.id);
  const content = [Buffer.from(notice.text)];
  return linkToGenerated(request, { filename: filenameOf(notice, 'txt'), needs: 'reports:read', content });
};
