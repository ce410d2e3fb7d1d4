import { handlers } from '../handlers';
import { DAY, isoDate } from '../platform/clock';
import { present } from '../platform/collections';
import { actAs } from './open-accounts';
import { type Stage, upload } from './requests';
import type { Moment } from './timeline';

/** Game keys that were sold at a convention come as a spreadsheet: first in the wrong currency. */
export const importSales: Moment = {
  daysAgo: 3,
  async play(stage) {
    const request = await actAs(stage, 'creator');
    const owned = stage.db('projects').where({ owner_id: request.actor.accountId, name: 'Lantern Quest' });
    const projectId = present((await owned.pluck('id'))[0], 'Lantern Quest');
    const send = async (filename: string, currency: string): Promise<string> => {
      const path = await upload(request, filename, tillReport(stage));
      const body = { projectId, path, format: { currency, platform: 'Steam' } };
      return (await handlers.createRevenueImport({ ...request, body })).id;
    };

    const selection = { importId: await send('convention-sales.csv', 'USD') };
    const reason = 'These were euros, not dollars. Imported again.';
    await handlers.voidTraceEvents({ ...request, body: { projectId, environment: 'Launch', selection, reason } });
    await send('convention-sales-eur.csv', 'EUR');
  },
};

function tillReport({ clock }: Stage): Buffer {
  const takings = ['419,70', '1.049,25', '867,38', '-13,99'];
  const rows = takings.map((amount, day) => `${isoDate(clock.now() - (5 - day) * DAY)};${amount};Germany`);
  return Buffer.from(['Convention stand', 'Date;Amount;Country', ...rows, 'Total;2.322,34;'].join('\r\n'));
}
