import { once } from 'node:events';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, relative } from 'node:path';
import sharp from 'sharp';
import { createBackup } from '../../src/backup/create-backup';
import { readConfig } from '../../src/config';
import { version } from '../../src/platform/package-info';
import { startIssuer } from '../support/issuer';
import { painting } from '../support/pictures';
import { createTestServer } from '../support/server';
import { type Answers, ask } from './answers';
import { inBaseline, writeBaseline } from './files';
import { hashMigrations } from './names';
import { leaveWorkUndone, playStory, type Stage, type Story } from './story';

const START = Date.parse('2026-01-15T12:00:00Z');
/** It has a row only while a request is open. */
const TRANSIENT = ['upload_holds'];

function pathsToRecord({ people, made }: Story): Record<keyof Story['people'], string[]> {
  const { asset, archive, hidden, child, license, revoked, finding, takedown, watch, webhook } = made;
  const under = (base: string, ends: string) => ends.split(' ').map((end) => `${base}/${end}`);
  const [deal, project] = [`/licenses/v2/${license.id}`, `projectId=${license.projectId}`];
  return {
    owner: [
      ...[asset, archive, hidden].map(({ id }) => `/assets/${id}`),
      ...under(`/assets/${asset.id}`, 'versions holds availability lineage'),
      `/files/asset/${archive.id}/media/${archive.media[0].id}/entries`,
      ...under(`/organizations/${people.owner.accountId}`, 'members invites'),
      ...under('', 'me properties tos/list terms-presets terms-defaults api-keys offers derivative-approvals events'),
      ...under('', 'files/usage reports/Licensor/revenue reports/Licensor/activity royalties?month=2026-01'),
      ...under('', `findings/${finding.id} takedowns/${takedown.id} watches/${watch.id}`),
      ...[`/webhooks/${webhook.id}`, `/webhooks/${webhook.id}/deliveries`, deal, `/licenses/v2/${revoked.id}`],
      ...under(deal, 'events amendments locations totals royalties statements payments audit odrl'),
    ],
    creator: [
      ...under('', 'me notifications communities discovery/liked discovery/popular project/list/licensee'),
      ...under(
        '',
        `apps/list?${project} trace-events?${project} trace-events/voids?${project} revenue-imports?${project}`,
      ),
      ...[`/project/${license.projectId}/detail`, `/assets/${child.id}/derivation`],
    ],
    operator: under('/operator', 'waitlist flagged-uploads failed-jobs grant-keys'),
  };
}

async function store(stage: Stage, folder: string) {
  const { server } = stage;
  const story = await playStory(stage);
  const { people, made, secrets } = story;

  const answers: Answers = {};
  for (const [role, paths] of Object.entries(pathsToRecord(story))) {
    const reader = people[role as keyof typeof people];
    answers[reader.email] = {};
    for (const path of paths) answers[reader.email][path] = await ask(reader, path);
  }
  const certificate = await people.creator.licenses.getCertificate(made.license.id);
  const undone = await leaveWorkUndone(stage, story);
  if (server.takeErrors().length > 0) throw new Error('The server logged an error, so its data is no baseline.');

  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const { manifest } = await createBackup(readConfig(server.environment, false), join(folder, 'backup'));
  const empty = manifest.tables.filter(({ name, rows }) => rows === 0 && !TRANSIENT.includes(name));
  if (empty.length > 0)
    throw new Error(`Add to story.ts: it leaves no row in ${empty.map(({ name }) => name).join(', ')}.`);

  const onDisk = await readdir(join(server.dataDir, 'files'), { recursive: true, withFileTypes: true });
  const facts = {
    now: server.clock.now(),
    emails: { owner: people.owner.email, creator: people.creator.email },
    ids: {
      asset: made.asset.id,
      media: made.asset.media[0].id,
      license: made.license.id,
      webhook: made.webhook.id,
    },
    sha256: made.asset.media[0].sha256,
    ...{ secrets, certificate, undone },
    filesOnDisk: onDisk
      .filter((entry) => entry.isFile())
      .map((file) => relative(server.dataDir, join(file.parentPath, file.name))),
  };
  await writeFile(join(folder, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`);
  await writeFile(join(folder, 'answers.json'), `${JSON.stringify(answers)}\n`);
  return facts;
}

export type Facts = Awaited<ReturnType<typeof store>>;

export async function writeData() {
  const original = await sharp(await painting(1, 480, 360))
    .jpeg({ quality: 70 })
    .toBuffer();
  const copy = await sharp(original).resize(320).jpeg({ quality: 60 }).toBuffer();
  const pages = createServer(({ url }, response) => response.end(url === '/copy.jpg' ? copy : '<img src="/copy.jpg">'));
  await once(pages.listen(0, '127.0.0.1'), 'listening');
  // Under a name that leads nowhere in a test, which so never calls whatever has this port by then.
  const site = `http://site.example.test:${(pages.address() as AddressInfo).port}`;
  const issuer = await startIssuer();
  const server = createTestServer({
    env: { ...issuer.settings, LICET_MATCHING: 'on', LICET_OUTBOUND_ALLOW: '127.0.0.1' },
    overrides: () => ({ resolve: () => Promise.resolve(['127.0.0.1']) }),
  });
  server.stopClock();
  server.advanceClock(START - server.clock.now());
  try {
    await server.start();
    await store({ server, issuer, site, original, copy }, inBaseline('data', version));
    await writeBaseline('migrations.json', await hashMigrations());
  } finally {
    await server.destroy();
    await issuer.mock.stop();
    pages.close().closeAllConnections();
  }
}
