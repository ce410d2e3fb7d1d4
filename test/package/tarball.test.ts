import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.mjs';
import { tool } from '../../scripts/lib/processes.mjs';
import {
  demoPassword,
  killEverythingLaunched,
  packAndInstall,
  run,
  scratchFolder,
  startDemo,
  type Demo,
} from './shell';

const scratch = scratchFolder();
let serverProject: string;
let sdkProject: string;
let demo: Demo;

const bin = (name: string) => path.join(serverProject, 'node_modules/.bin', name);

beforeAll(async () => {
  [serverProject, sdkProject] = await Promise.all([packAndInstall('.', scratch), packAndInstall('sdk', scratch)]);
  demo = await startDemo([bin('licet-server'), 'start', '--demo'], { cwd: serverProject });
});

afterAll(() => {
  killEverythingLaunched();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

/** Fetches a page and every script and stylesheet that it names, which must all be our own. */
async function loadPage(address: string) {
  const page = await fetch(demo.url + address, { headers: { accept: 'text/html' } });
  expect(page.status).toBe(200);
  const html = await page.text();

  const assets = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(
    ([, link = '']) => new URL(link, page.url),
  );
  expect(assets).not.toEqual([]);
  for (const asset of assets) {
    expect(asset.origin).toBe(demo.url);
    const response = await fetch(asset);
    expect(response.headers.get('content-type'), asset.href).toMatch(/javascript|css/);
    expect(await response.text()).not.toBe('');
  }
  return html;
}

test('both programs report the version of the package', async () => {
  const { version } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  for (const program of ['licet', 'licet-server']) {
    expect(await run([bin(program), '--version'], { cwd: scratch })).toContain(version);
  }
});

test('the installed server serves the UI, on deep links too', async () => {
  expect(await loadPage('/projects')).toBe(await loadPage('/'));
});

test('the installed server serves the contract and its reference', async () => {
  expect(await loadPage('/api/reference/')).toContain('Licet API reference');
  expect(await (await fetch(`${demo.url}/api/openapi.json`)).json()).toHaveProperty(['paths', '/assets/set']);
});

test('data goes into the working folder, not into the installed package', () => {
  expect(readdirSync(path.join(serverProject, 'data'))).not.toEqual([]);
  expect(existsSync(path.join(serverProject, 'node_modules/licet/data'))).toBe(false);
});

test('the installed CLI uploads a folder', async () => {
  const folder = path.join(scratch, 'artwork');
  mkdirSync(folder);
  for (const background of ['teal', 'coral']) {
    await sharp({ create: { width: 800, height: 600, channels: 3, background } }).toFile(
      path.join(folder, `${background}.png`),
    );
  }
  const login = await fetch(`${demo.url}/api/auth/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: 'studio@demo.test', password: demoPassword }),
  });
  const { accessToken } = await login.json();

  const printed = await run(
    [bin('licet'), 'assets', 'upload', folder, '--use-case', 'Games', '--public', '--wait', '--json'],
    {
      cwd: scratch,
      env: { LICET_URL: demo.url, LICET_TOKEN: accessToken },
    },
  );

  const { results } = JSON.parse(printed);
  expect(results).toMatchObject([{ outcome: 'created' }, { outcome: 'created' }]);
});

test('the SDK installs with no other package', () => {
  const { packages } = JSON.parse(readFileSync(path.join(sdkProject, 'package-lock.json'), 'utf8'));
  expect(Object.keys(packages)).toEqual(['', 'node_modules/@licet/sdk']);
});

test('the main job runs on the installed SDK, against the installed server', async () => {
  cpSync(fromRoot('sdk/examples'), path.join(sdkProject, 'examples'), { recursive: true });

  const printed = await run([...tool('tsx'), 'examples/main-job.ts'], {
    cwd: sdkProject,
    env: { LICET_URL: demo.url, LICET_DEMO_PASSWORD: demoPassword },
  });

  expect(printed).toMatch(/Trace ID/);
  expect(printed).toMatch(/revoked/i);
});
