import { newId } from '../../src/platform/ids';
import type { JobKind, JobPayloads } from '../../src/platform/jobs/catalogue';
import { type Person, signUp } from './people';
import type { TestServer } from './server';

export async function appointOperator(server: TestServer): Promise<Person> {
  const person = await signUp(server, 'Test Operator');
  await server.services.db('users').where({ id: person.userId }).update({ role: 'operator' });
  return person;
}

/** The row that a job leaves after its last attempt. Resolves to its id. */
export async function failedJob<Kind extends JobKind>(
  server: TestServer,
  kind: Kind,
  payload: JobPayloads[Kind],
  outcome = 'It broke.',
) {
  const [id, now] = [newId(), server.clock.now()];
  const times = { run_at: now, created_at: now, finished_at: now };
  await server.services
    .db('jobs')
    .insert({ id, kind, payload: JSON.stringify(payload), status: 'failed', attempts: 8, outcome, ...times });
  return id;
}
