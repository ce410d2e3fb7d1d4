import { createLicet, type Licet, type LiveEvent, type EventStreamOptions } from '@licet/sdk';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_STREAMS } from '../src/features/events/stream-events';
import { MINUTE } from '../src/platform/clock';
import { dealIn, publish, requestLicense } from './support/deals';
import { foundStudio, joinStudio, type Person, signUp } from './support/people';
import { answerOf, invalid, send } from './support/requests';
import { startSecondProcess } from './support/second-process';
import { useServer } from './support/server';

const server = useServer();
const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 30_000 });
const newProject = async (who: Person) => (await who.projects.create({ name: 'Test project', useCase: 'Games' })).id;

/** Resolves once the stream is open. */
async function listen(client: Licet, options: EventStreamOptions = {}) {
  const stop = new AbortController();
  const events: LiveEvent[] = [];
  const opened = vi.fn();
  const done = (async () => {
    for await (const event of client.events.stream({ ...options, signal: stop.signal, onOpen: opened }))
      events.push(event);
  })();
  onTestFinished(() => {
    stop.abort();
    return done;
  });
  await eventually(() => expect(opened).toHaveBeenCalled());
  const subjects = (type: string) => events.filter((event) => event.type === type).map((event) => event.subjectId);
  const hears = (type: string, id: string) => eventually(() => expect(subjects(type)).toContain(id));
  return { events, subjects, hears };
}

test('both parties hear of a license and of its ledger record, and of nothing else that the other does', async () => {
  const { owner, creator, license, asset } = await dealIn(server, 'Development');
  const [licensor, licensee] = [await listen(owner, { after: 0 }), await listen(creator, { after: 0 })];

  for (const party of [licensor, licensee]) await party.hears('license_record.confirmed', license.id);
  await licensor.hears('asset_record.confirmed', asset.id);
  await licensor.hears('notifications.changed', owner.userId);
  expect(licensee.events).toContainEqual({
    position: expect.any(Number),
    type: 'license.reviewed',
    subjectId: license.id,
  });
  expect(licensor.events.map(({ subjectId }) => subjectId)).not.toContain(license.projectId);
  expect(licensee.events.map(({ subjectId }) => subjectId)).not.toContain(asset.id);
});

test('a member hears only what their role may read, and nothing of their personal work while acting as the studio', async () => {
  const [studio, person] = [await foundStudio(server), await signUp(server)];
  const personal = await publish(server, person);
  const uploader = await joinStudio(server, studio, 'uploader', person);
  await requestLicense(await signUp(server), await publish(server, studio));
  const last = await publish(server, studio);

  const stream = await listen(uploader, { after: 0 });
  await stream.hears('asset.published', last.id);
  expect(
    stream.events.filter(({ type, subjectId }) => type.startsWith('license') || subjectId === personal.id),
  ).toEqual([]);
});

test('the SDK resumes across a restart and an expired token, with no gap and no repeat', async () => {
  const person = await signUp(server);
  await newProject(person);
  await server.settle();
  const stream = await listen(person);
  const made = [await newProject(person)];
  await stream.hears('project.created', made[0]);

  await server.restart();
  made.push(await newProject(person));
  await stream.hears('project.created', made[1]);
  server.advanceClock(16 * MINUTE);
  made.push(await newProject(person), await newProject(person));

  await stream.hears('project.created', made[3]);
  expect(stream.subjects('project.created')).toEqual(made);
});

test('a stream hears what another process writes', async () => {
  const person = await signUp(server);
  const other = await startSecondProcess(server);
  const stream = await listen(createLicet({ baseUrl: other.url, token: person.token() }));
  await stream.hears('project.created', await newProject(person));
});

test.each<[string, (member: Person) => unknown]>([
  ['signs out', (member) => member.auth.logout()],
  ['is removed', ({ userId }) => server.services.db('memberships').where({ user_id: userId }).delete()],
  ['is disabled', ({ userId }) => server.services.db('accounts').where({ id: userId }).update({ disabled_at: 1 })],
  ['has an expired token', () => server.advanceClock(16 * MINUTE)],
])('the stream ends, and tells no more, when the member %s', async (_how, loseAccess) => {
  const studio = await foundStudio(server);
  const member = await joinStudio(server, studio, 'viewer');
  const response = await send(server, member, '/events/stream');

  await loseAccess(member);
  const projectId = await newProject(studio);

  expect(response.status).toBe(200);
  expect(await response.text()).not.toContain(projectId);
  const refused = createLicet({ baseUrl: server.origin, token: member.token() }).events.stream().next();
  await expect(refused).rejects.toMatchObject({ code: expect.stringMatching(/unauthenticated|account-disabled/) });
});

test('a user has a limited number of streams, and shutting down ends them in good order', async () => {
  const person = await signUp(server);
  const open = () => send(server, person, '/events/stream');
  const [first, ...others] = await Promise.all(Array.from({ length: MAX_STREAMS }, open));
  expect(await answerOf(open())).toMatchObject({ status: 429, code: 'rate-limited' });

  await first.body?.cancel();
  await eventually(() => expect(server.services.feed.countFollowers(person.userId)).toBe(MAX_STREAMS - 1));

  // A connection that was cut off would reject.
  const [texts] = await Promise.all([Promise.all(others.map((response) => response.text())), server.restart()]);
  for (const text of texts) expect(text).toMatch(/^id: \d+\n\n/);
});

test('a Last-Event-ID that is no position is refused', async () => {
  const request = send(server, await signUp(server), '/events/stream', { headers: { 'last-event-id': 'yesterday' } });
  expect(await answerOf(request)).toMatchObject(invalid('/last-event-id'));
});
