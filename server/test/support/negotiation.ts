import type { License } from '@licet/sdk';
import type { Person } from './people';
import type { TestServer } from './server';

export const gaming = [{ name: 'Gaming', criteria: 'All' as const, values: [] }];
export const only = (...values: string[]) => [{ name: 'Worldwide', criteria: 'Includes' as const, values }];
export const threshold = { amount: 50_000, targetDate: '2090-03-01', renewalPeriodInMonths: 6 };

export const approveContract = (owner: Person, { id }: License) =>
  owner.licenses.review(id, { phase: 'Contract', outcome: 'Approved' });

export async function newestNotice(server: TestServer, person: Person) {
  await server.settle();
  return (await person.notifications.list()).results[0];
}

export async function recordsOf(server: TestServer, { id }: { id: string }) {
  await server.settle();
  return server.services.db('ledger_records').where({ subject_id: id }).orderBy('sequence').pluck('kind');
}
