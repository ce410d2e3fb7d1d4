import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { DAY, HOUR } from '../src/platform/clock';
import { isMysql } from '../src/platform/database/dialect';
import { bundled } from './support/bundled';
import { publish } from './support/deals';
import { mailTo } from './support/mail';
import { appointOperator, failedJob } from './support/operator';
import { password, type Person, signIn, signUp, visitor } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();
let admin: Person;

beforeAll(async () => {
  admin = await appointOperator(server);
});

describe('failed jobs', () => {
  test('retrying publishes an asset that was rejected because its job gave up', async () => {
    const owner = await signUp(server);
    const copy = vi.spyOn(server.services.storage, 'copyTo').mockRejectedValue(new Error('The disk is away.'));
    const { id } = await publish(server, owner);
    for (let attempt = 2; attempt <= 5; attempt++) {
      server.advanceClock(HOUR);
      await server.settle();
    }
    copy.mockRestore();
    expect(server.takeErrors()).toHaveLength(1);
    expect((await owner.assets.get(id)).status).toBe('Rejected');

    const [job] = (await admin.operator.listFailedJobs()).results;
    expect(job).toMatchObject({ kind: 'assets.process', attempts: 5, cause: 'The disk is away.' });
    await admin.operator.retryFailedJob(job.id);
    await server.settle();
    expect((await owner.assets.get(id)).status).toBe('Published');
    expect(await refusedWith(admin.operator.retryFailedJob(job.id))).toBe('404 not-found');
  });

  test('a letter is sent on retry, without showing its text or recipient', async () => {
    const to = 'reader@example.test';
    const id = await failedJob(server, 'mail.send', { to, letter: { subject: 'Secret', paragraphs: [] } }, `550 ${to}`);
    expect(JSON.stringify(await admin.operator.listFailedJobs())).not.toMatch(/Secret|reader/);
    await admin.operator.retryFailedJob(id);
    expect(await mailTo(server, to)).toHaveLength(1);
  });

  test('a job with nothing left to do says why, and can only be dismissed', async () => {
    const id = await failedJob(server, 'assets.process', { assetId: (await publish(server, admin)).id });
    expect((await admin.operator.listFailedJobs()).results[0].obstacle).toMatch(/upload them again/);
    expect(await refusedWith(admin.operator.retryFailedJob(id))).toBe('409 wrong-state');
    await admin.operator.dismissFailedJob(id);
    expect((await admin.operator.listFailedJobs()).hits).toBe(0);
  });
});

test('the four analytics events are counted by day, and pages by pattern only', async () => {
  // To the start of a fresh day.
  server.advanceClock(DAY - (server.clock.now() % DAY));
  await (await signUp(server)).auth.logout();
  const { system } = visitor(server);
  await system.countVisit({ event: 'Session Start' });
  await Promise.all(
    ['/home', '/assets/:id', '/assets/:id'].map((page) => system.countVisit({ event: 'Page Viewed', page })),
  );
  expect(await refusedField(system.countVisit({ event: 'Page Viewed', page: '/reset?token=1' }))).toBe('/page');
  admin = await signIn(server, admin.email);
  await server.settle();

  const { days, pages } = await admin.operator.getAnalytics({ days: 7 });
  expect(days).toHaveLength(7);
  expect(days[6]).toMatchObject({ sessions: 1, logins: 2, logouts: 1, pageViews: 3 });
  expect(pages).toEqual([
    { page: '/assets/:id', views: 2 },
    { page: '/home', views: 1 },
  ]);
});

describe('licet-server create-operator, beside a running server', () => {
  async function createOperator(args: string[], input = '') {
    const { db } = server.services;
    const env = {
      PATH: process.env.PATH,
      LICET_DATA_DIR: server.dataDir,
      DATABASE_URL: isMysql(db)
        ? `${process.env.TEST_MYSQL_URL}/${(await db.first(db.raw('database() as name'))).name}`
        : '',
    };
    const child = spawn(process.execPath, [await bundled('server/src/main.ts'), 'create-operator', ...args], {
      env,
    });
    child.stdin.end(input);
    const [output, error, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    return { code, said: output + error };
  }

  test('takes the password from standard input, and replaces that of an unverified sign-up', async () => {
    const email = 'first@example.test';
    await visitor(server).auth.register({ email, password });
    expect(await createOperator([email, '--password-stdin'], 'short\n')).toEqual({
      code: 1,
      said: expect.stringContaining('8 to 256'),
    });
    expect((await createOperator(['First@Example.test', '--password-stdin'], 'the operator password\n')).code).toBe(0);
    expect(await refusedWith(signIn(server, email))).toBe('401 invalid-credentials');
    expect((await (await signIn(server, email, 'the operator password')).operator.getSetup()).finished).toBe(false);
  });

  test('makes a new user, and promotes a verified one without asking for a password', async () => {
    expect((await createOperator(['new@example.test', '--password-stdin'], password)).code).toBe(0);
    const member = await signUp(server);
    expect(await createOperator([member.email])).toEqual({ code: 0, said: expect.stringContaining('unchanged') });
    for (const one of [member, await signIn(server, 'new@example.test')])
      expect((await one.operator.getSeats()).limit).toBeNull();
  });
});

test("the checklist follows the real state, and a test mail reports the mail server's error", async () => {
  const inOrder = async () => (await admin.operator.getSetup()).checks.filter(({ ok }) => ok).map(({ topic }) => topic);
  expect(await inOrder()).toEqual([]);
  expect((await admin.operator.sendTestMail()).outcome).toBe('written');

  let greeting = '554 No service today';
  const smtp = createServer((socket) => {
    socket.on('error', () => socket.destroy()).write(`${greeting}\r\n`);
    let inMessage = false;
    socket.on('data', (bytes) => {
      if (inMessage && !String(bytes).endsWith('.\r\n')) return;
      inMessage = String(bytes).startsWith('DATA');
      socket.write(inMessage ? '354 Go on\r\n' : '250 OK\r\n');
    });
  }).listen(0, '127.0.0.1');
  await once(smtp, 'listening');
  await server.restart({ SMTP_URL: `smtp://127.0.0.1:${Object(smtp.address()).port}` });

  expect(await admin.operator.sendTestMail()).toEqual({
    outcome: 'failed',
    message: expect.stringContaining(greeting),
  });
  greeting = '220 Ready';
  expect((await admin.operator.sendTestMail()).outcome).toBe('sent');
  await admin.operator.updateFlags({});
  expect(await inOrder()).toEqual(['mail', 'flags']);
  smtp.close();
});
