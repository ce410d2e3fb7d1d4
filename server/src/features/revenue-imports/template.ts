import { writeCsv } from '../../platform/csv';
import type { Handler } from '../../platform/handler';
import { linkToGenerated } from '../files/generated-files';

const HEADINGS = ['Date', 'Amount', 'Currency', 'ID', 'Platform', 'Territory', 'Asset'];

/** It has no example row, which someone would import as revenue. */
export const getRevenueTemplateLink: Handler<'getRevenueTemplateLink'> = (request) => {
  const content = writeCsv(Object.fromEntries(HEADINGS.map((heading) => [heading, () => undefined])), []);
  return linkToGenerated(request, { filename: 'revenue-template.csv', needs: 'projects:write', content });
};
