import { randomUUID } from 'node:crypto';
import type { License, LicenseTermsInput, Statement, TraceEvent } from '@licet/sdk';
import { advance, product, publish, requestLicense } from './deals';
import { type Person, signUp } from './people';
import type { TestServer } from './server';

/** A year that no earlier test has reached, from 15 January. Its dates are written as "03-10", and months as "03". */
export function nextYear(server: TestServer) {
  server.stopClock();
  const year = new Date(server.clock.now()).getUTCFullYear() + 1;
  const at = (date: string) => new Date(`${year}-${date.includes('T') ? date : `${date}T00:00`}Z`).toISOString();
  const jumpTo = (date: string) => server.advanceClock(Date.parse(at(date)) - server.clock.now());
  jumpTo('01-15T12:00');
  return {
    at,
    jumpTo,
    month: (month: string) => `${year}-${month}`,
    /** Also runs the jobs that are due then. */
    async passTo(date: string) {
      jumpTo(date);
      await server.settle();
    },
    sale: (date: string, amount: number, more: Partial<TraceEvent> = {}): TraceEvent => ({
      id: randomUUID(),
      type: 'revenue',
      occurredAt: at(date),
      amount,
      currency: 'USD',
      ...more,
    }),
  };
}

/** An Active license at 20%, unless the terms say otherwise, and the product that reports for it. */
export async function launchedDeal(
  server: TestServer,
  terms: LicenseTermsInput = {},
  people?: { owner: Person; creator: Person },
) {
  const { owner, creator } = people ?? {
    owner: await signUp(server, 'Owner'),
    creator: await signUp(server, 'Creator'),
  };
  const asset = await publish(server, owner);
  const requested = await requestLicense(creator, asset);
  await creator.licenses.changeSchedule(requested.id, { terms: { revenue: 20, ...terms } });
  const license = await advance(owner, creator, requested, 'Production');
  const trace = await product(server, creator, license.projectId);
  return {
    ...{ owner, creator, asset, license, trace, id: license.id },
    report: (...events: TraceEvent[]) => trace.report({ events }),
    voidEvent: ({ id }: TraceEvent) =>
      creator.traceEvents.void({
        projectId: license.projectId,
        environment: 'Launch',
        selection: { ids: [id] },
        reason: 'Reported by mistake',
      }),
    async amend(changed: LicenseTermsInput) {
      const { id } = await creator.amendments.propose(license.id, { terms: changed });
      await owner.amendments.accept(license.id, id, {});
    },
  };
}

/** Oldest first. */
export async function statementsOf(person: Person, { id }: Pick<License, 'id'>): Promise<Statement[]> {
  return (await person.statements.list(id, { count: 100 })).results.reverse();
}
