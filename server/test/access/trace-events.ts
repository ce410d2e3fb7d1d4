import { randomUUID } from 'node:crypto';
import type { Cast } from './cast';
import { creators, type Expectation, outsiders, partyReaders } from './expectations';

const read: Expectation = {
  allowed: partyReaders,
  unseen: outsiders,
  call: ({ active }) => ({ query: { projectId: active.projectId } }),
};
const byCreator = { allowed: creators.managers, unseen: outsiders };

async function newEvent({ server, tokens, active }: Cast) {
  const id = randomUUID();
  await fetch(`${server.origin}/api/trace/events`, {
    method: 'POST',
    headers: { authorization: `Bearer ${tokens.get('trace token')}`, 'content-type': 'application/json' },
    body: JSON.stringify({ events: [{ id, type: 'usage', occurredAt: new Date().toISOString() }] }),
  });
  return { projectId: active.projectId, environment: 'Launch', selection: { ids: [id] } };
}

export const traceEventExpectations: Record<string, Expectation> = {
  listTraceEvents: read,
  getTraceEventsCsvLink: read,
  listTraceEventVoids: read,
  previewTraceEventVoid: { ...byCreator, call: async (cast) => ({ body: await newEvent(cast) }) },
  voidTraceEvents: {
    ...byCreator,
    call: async (cast) => ({ body: { ...(await newEvent(cast)), reason: 'A test run' } }),
  },
};
