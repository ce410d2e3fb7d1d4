import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { Person } from '../../server/test/support/people';
import { launchedDeal, nextYear } from '../../server/test/support/royalties';
import { useServer } from '../../server/test/support/server';
import { folderWith, quickTerminal } from './support';

const server = useServer();

async function terminalOf(person: Person) {
  // A call renews the token, which has expired with the jump in time.
  await person.royalties.getMonthClose();
  return (await quickTerminal({ LICET_URL: server.origin, LICET_TOKEN: person.token() })).run;
}

it('confirms a month, saves its statement, and records a payment to the cent', async () => {
  const { sale, jumpTo, month } = nextYear(server);
  const { owner, creator, id, report } = await launchedDeal(server);
  await report(sale('01-15T13:00', 1_000_000));
  jumpTo('02-02');
  const [asCreator, asOwner] = [await terminalOf(creator), await terminalOf(owner)];

  const confirmed = await asCreator(['licenses', 'statements', 'confirm', id, month('01'), '--yes', '--json']);
  const [statement] = JSON.parse(confirmed.stdout).results;
  const file = join(await folderWith({}), 'january.pdf');
  await asOwner(['licenses', 'statements', 'get', statement.id, '--pdf', file]);
  expect(await readFile(file, 'latin1')).toMatch(/^%PDF/);

  expect((await asOwner(['licenses', 'payments', 'record', id, '10.005', 'USD'])).code).toBe(2);
  await asOwner(['licenses', 'payments', 'record', id, '1099.1', 'usd']);
  expect((await asOwner(['licenses', 'statements', 'month'])).stdout).toMatch(
    /Creator +Confirmed +Partly paid +2000\.00 USD +1099\.10 USD +900\.90 USD/,
  );
});
