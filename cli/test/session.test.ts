import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { createServer as createHttpServer, type RequestListener } from 'node:http';
import { createServer } from 'node:net';
import { createLicet } from '@licet/sdk';
import { describe, expect, it, onTestFinished } from 'vitest';
import { newUser, password } from '../../sdk/test/support';
import { useServer } from '../../server/test/support/server';
import { turnOnTwoStep } from '../../server/test/support/two-step';
import { quickTerminal, terminal } from './support';

const server = useServer();

async function loggedIn() {
  const { email } = await newUser(server);
  const cli = await terminal({});
  const login = await cli.run(['login', '--url', server.origin, '--email', email, '--password-stdin'], `${password}\n`);
  expect(login).toMatchObject({ code: 0, stderr: '' });
  const profile = async () => JSON.parse(await readFile(cli.profileFile, 'utf8'));
  return { ...cli, email, profile };
}

/** The address of a server that hangs up on every caller. */
async function brokenServer() {
  const listener = createServer((socket) => socket.once('data', () => socket.resetAndDestroy())).listen(0, '127.0.0.1');
  onTestFinished(() => void listener.close());
  await once(listener, 'listening');
  const address = listener.address();
  return `http://127.0.0.1:${typeof address === 'object' && address?.port}`;
}

async function otherSite(answer: RequestListener) {
  const listener = createHttpServer(answer).listen(0, '127.0.0.1');
  onTestFinished(() => void listener.close().closeAllConnections());
  await once(listener, 'listening');
  const address = listener.address();
  return `http://127.0.0.1:${typeof address === 'object' && address?.port}`;
}

describe('a login', () => {
  it('from before the organization was made says where uploads go, and switches for good', async () => {
    const { email, licet } = await newUser(server);
    const { run, json, cwd } = await quickTerminal({ LICET_URL: server.origin });
    const actingAs = async () => (await json(['whoami'])).data.account.type;
    await run(['login', '--email', email, '--password-stdin'], password);
    expect(await run(['switch', 'organization'])).toMatchObject({ code: 1, stderr: expect.stringContaining('in no') });

    await licet.organizations.create({ displayName: 'Tidewater' });
    const upload = ['assets', 'upload', '.', '--dry-run'];
    expect((await run(upload)).stderr).toContain('personal account. For Tidewater, run "licet switch organization"');
    expect((await run(['switch', 'organization'])).stdout).toBe('Acting as Tidewater.\n');
    expect([await actingAs(), (await run(upload)).stderr]).toEqual(['Organization', '']);

    const file = `${cwd}/default.json`;
    await writeFile(file, JSON.stringify({ ...JSON.parse(await readFile(file, 'utf8')), accessToken: 'ended' }));
    expect(await actingAs()).toBe('Organization');
    await run(['switch', 'personal']);
    expect(await actingAs()).toBe('User');
  });

  it('takes a code when two-step sign-in is on', async () => {
    const { email, licet } = await newUser(server);
    const { nextCode } = await turnOnTwoStep(server, licet);
    const { run } = await terminal({ LICET_URL: server.origin });
    const login = (...more: string[]) => run(['login', '--email', email, '--password-stdin', ...more], password);
    expect(await login()).toMatchObject({ code: 2, stderr: expect.stringContaining('--code') });
    expect((await login('--code', 'guess')).stderr).toContain('That code is wrong');
    const withCode = await quickTerminal({ LICET_URL: server.origin, LICET_LOGIN_CODE: nextCode() });
    expect((await withCode.run(['login', '--email', email, '--password-stdin'], password)).code).toBe(0);
  });

  it('is saved for its owner alone, without the password, and ends at logout', async () => {
    const { run, json, email, profile, profileFile } = await loggedIn();
    expect((await stat(profileFile)).mode & 0o777).toBe(0o600);
    expect(await readFile(profileFile, 'utf8')).not.toContain(password);
    expect(await json(['whoami'])).toMatchObject({ code: 0, data: { email } });

    const { accessToken } = await profile();
    expect((await run(['logout'])).code).toBe(0);
    expect(existsSync(profileFile)).toBe(false);
    const withOldToken = createLicet({ baseUrl: server.origin, token: accessToken });
    await expect(withOldToken.account.get()).rejects.toMatchObject({ status: 401 });
    expect(await run(['whoami'])).toMatchObject({ code: 3, stderr: expect.stringContaining('licet login') });
  });

  it('outlives its token again and again, with commands side by side', async () => {
    const { json, email, profile, profileFile } = await loggedIn();
    for (const commands of [3, 1]) {
      await writeFile(profileFile, JSON.stringify({ ...(await profile()), accessToken: 'expired' }));
      const answers = await Promise.all(Array.from({ length: commands }, () => json(['whoami'])));
      expect(answers).toMatchObject(Array(commands).fill({ code: 0, data: { email } }));
    }
  });

  it('is not sent to another server', async () => {
    const { run } = await loggedIn();
    const { code, stderr } = await run(['whoami', '--url', await brokenServer()]);
    expect(code).toBe(3);
    expect(stderr).toContain(`You are signed in to ${server.origin}, not to`);
  });

  it('is not saved for a wrong password, or without a way to ask for one', async () => {
    const { email } = await newUser(server);
    const { run, profileFile } = await terminal({ LICET_URL: server.origin });
    expect((await run(['login', '--email', email, '--password-stdin'], 'wrong password')).code).toBe(3);
    expect(await run(['login', '--email', email])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--password-stdin'),
    });
    expect(existsSync(profileFile)).toBe(false);
  });
});

describe('one plain line says what to do', () => {
  it('about a wrong token', async () => {
    const { run, json } = await terminal({ LICET_URL: server.origin, LICET_TOKEN: 'wrong' });
    expect(await run(['assets', 'list'])).toEqual({
      code: 3,
      stdout: '',
      stderr: 'The server refused LICET_TOKEN. Set a valid token, or unset it and run "licet login".\n',
    });
    expect((await json(['assets', 'list'])).data.error.code).toBe('unauthenticated');
  });

  it('about a token or a login that has expired', async () => {
    const { email, token } = await newUser(server);
    const [withLogin, withToken] = [
      await quickTerminal({}),
      await quickTerminal({ LICET_URL: server.origin, LICET_TOKEN: token }),
    ];
    await withLogin.run(['login', '--url', server.origin, '--email', email, '--password-stdin'], password);
    server.advanceClock(400 * 86_400_000);
    onTestFinished(() => server.advanceClock(-400 * 86_400_000));
    expect(await withToken.run(['whoami'])).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('Set a valid token'),
    });
    expect(await withLogin.run(['whoami'])).toEqual({
      code: 3,
      stdout: '',
      stderr: 'Your login has ended. Run "licet login".\n',
    });
  });

  it('about an address that is not verified', async () => {
    const email = 'unverified@example.test';
    await createLicet({ baseUrl: server.origin }).auth.register({ email, password });
    const { run } = await terminal({ LICET_URL: server.origin });
    expect((await run(['login', '--email', email, '--password-stdin'], password)).stderr).toBe(
      `Verify your address first: follow the link mailed to ${email}, or get a new one at ${server.origin}/verify.\n`,
    );
    expect(await run(['assets', 'list'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Your account is not admitted yet\. Follow the link.*\n$/),
    });
  });

  it('about a server that is down', async () => {
    const origin = await brokenServer();
    const { run } = await terminal({ LICET_URL: origin, LICET_TOKEN: 'any' });
    expect(await run(['whoami'])).toEqual({
      code: 4,
      stdout: '',
      stderr: `Could not reach the Licet server at ${origin}. Check that it is running, and that LICET_URL is right.\n`,
    });
  });

  it.each<[string, RequestListener]>([
    ['a web page', (_request, response) => response.end('<!doctype html>')],
    ['another API', (_request, response) => response.end('{}')],
    ["another API's refusal", (_request, response) => response.writeHead(401).end('{"error":"no"}')],
    ['a redirect', (request, response) => response.writeHead(307, { location: server.origin + request.url }).end()],
  ])('about an address that leads to %s', async (_what, answer) => {
    const origin = await otherSite(answer);
    const { run } = await quickTerminal({ LICET_URL: origin, LICET_TOKEN: 'any' });
    const { code, stdout, stderr } = await run(['whoami', '--json']);
    expect([code, Object.keys(JSON.parse(stdout))]).toEqual([4, ['error']]);
    expect(stderr).toMatch(new RegExp(`^${origin} .*LICET_URL.*\\n$`));
  });

  it('about an unknown option', async () => {
    const { run } = await terminal({});
    expect(await run(['whoami', '--colour'])).toEqual({
      code: 2,
      stdout: '',
      stderr: "Unknown option '--colour'.\n",
    });
    expect(await (await quickTerminal({})).json(['assets', 'lsit'])).toMatchObject({
      code: 2,
      data: { error: { code: 'usage', message: expect.stringContaining('Did you mean list?') } },
    });
  });
});
