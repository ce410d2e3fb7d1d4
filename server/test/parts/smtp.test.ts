import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, expect, test } from 'vitest';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { findProgram } from '../../../scripts/lib/programs.mjs';
import { MINUTE } from '../../src/platform/clock';
import { signUpUnverified } from '../support/people';
import { useServer } from '../support/server';

const [smtp, inbox] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
const server = useServer({
  env: { SMTP_URL: `smtp://licet:secret@${smtp}`, SMTP_FROM: 'Licet <mail@licet.example.test>' },
});
const read = async (path: string) => (await fetch(`http://${inbox}/api/v1/${path}`)).json();
let mailpit: ChildProcess | undefined;

async function startMailpit() {
  const program = findProgram('mailpit');
  if (!program) throw new Error('mailpit is not installed. "npm run test:parts" installs it.');
  const options = [
    '--smtp-auth-accept-any',
    '--smtp-auth-allow-insecure',
    '--smtp-disable-rdns',
    '--disable-version-check',
  ];
  mailpit = spawn(program, ['--smtp', smtp, '--listen', inbox, ...options], { stdio: 'ignore' });
  await expect.poll(() => read('messages'), { timeout: 60_000 }).toMatchObject({ total: 0 });
}

afterAll(async () => {
  if (mailpit?.kill()) await once(mailpit, 'exit');
});

test('mail waits while the SMTP server is down, then arrives with a link that works', async () => {
  const person = await signUpUnverified(server);
  await server.settle();
  expect(await server.services.db('jobs').where({ kind: 'mail.link' })).toMatchObject([
    { status: 'waiting', outcome: expect.stringContaining('ECONNREFUSED') },
  ]);

  await startMailpit();
  server.advanceClock(10 * MINUTE);
  await server.settle();

  expect((await read('messages')).total).toBe(1);
  const mail = await read('message/latest');
  expect(mail).toMatchObject({
    Subject: 'Verify your email address',
    From: { Address: 'mail@licet.example.test' },
    To: [{ Address: person.email }],
  });
  const link = new URL(/http:\S+/.exec(mail.Text)![0]);
  expect(mail.HTML).toContain(`href="${link}"`);
  await person.auth.verifyEmail({ token: link.searchParams.get('token')! });
  expect((await person.account.get()).emailVerified).toBe(true);
  expect(server.printed).toEqual([]);
});
