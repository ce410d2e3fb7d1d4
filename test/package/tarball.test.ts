import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createLicet } from '@licet/sdk';
import { build } from 'esbuild';
import sharp from 'sharp';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.mjs';
import { tool } from '../../scripts/lib/processes.mjs';
import { codeBlocks } from '../code-blocks';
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

test('the package holds the licenses of the code and fonts that its UI bundles', async () => {
  const notices = await (await fetch(`${demo.url}/third-party-licenses.md`)).text();
  for (const name of ['react', 'bootstrap-icons', 'tailwindcss', '@fontsource-variable/inter']) {
    expect(notices).toContain(`\n## ${name} - `);
  }
  expect(notices).toContain('SIL OPEN FONT LICENSE');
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

  const printed = await run(
    [bin('licet'), 'assets', 'upload', folder, '--use-case', 'Games', '--public', '--wait', '--json'],
    {
      cwd: scratch,
      env: { LICET_URL: demo.url, LICET_TOKEN: await tokenOf('studio@demo.test') },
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

test.each([
  ['publint', [...tool('publint'), 'run', '--strict']],
  ['are-the-types-wrong', [...tool('@arethetypeswrong/cli', 'attw'), '--no-definitely-typed']],
])("%s passes the SDK's tarball", async (_, command) => {
  expect(await run([...command, `${sdkProject}.tgz`], { cwd: scratch })).toMatch(/All good|No problems found/);
});

test('the SDK moves a file as CommonJS, and its entries share one error class', async () => {
  const program = `
    const { createLicet, LicetError } = require('@licet/sdk');
    const licet = createLicet({ baseUrl: process.env.LICET_URL, token: process.env.LICET_TOKEN });
    (async () => {
      const { path } = await licet.files.download(licet.revenueImports.getTemplateLink, 'template.csv');
      const { filename } = await licet.files.upload(path);
      console.log(filename, LicetError === require('@licet/sdk/trace').LicetError);
    })();`;
  const env = { LICET_URL: demo.url, LICET_TOKEN: await tokenOf('creator@demo.test') };
  expect(await run([process.execPath, '--input-type=commonjs', '--eval', program], { cwd: sdkProject, env })).toBe(
    'template.csv true\n',
  );
});

test('the installed SDK bundles for a browser, with nothing of Node', async () => {
  const stdin = { contents: "export * from '@licet/sdk'; export * from '@licet/sdk/trace';", resolveDir: sdkProject };
  const { warnings, metafile } = await build({
    stdin,
    bundle: true,
    format: 'esm',
    platform: 'browser',
    write: false,
    metafile: true,
  });
  expect(warnings).toEqual([]);
  expect(Object.values(metafile.outputs).flatMap(({ imports }) => imports)).toEqual([]);
});

async function tokenOf(email: string) {
  return (await createLicet({ baseUrl: demo.url }).auth.login({ email, password: demoPassword })).accessToken;
}

/** Saves a page's TypeScript blocks as one program in the project that has the SDK installed. */
function saveGuide(page: string) {
  const file = path.join(sdkProject, `${page}.mts`);
  writeFileSync(file, codeBlocks(page, 'ts'));
  return file;
}

test("the guides compile against the installed types, and an editor shows the contract's words", () => {
  const files = ['partner-quick-start', 'creator-guide'].map(saveGuide);
  const program = ts.createProgram(files, {
    strict: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2022,
    types: ['node'],
    typeRoots: [fromRoot('node_modules/@types')],
  });
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost({}))).toBe('');

  const checker = program.getTypeChecker();
  const docOf = (symbol?: ts.Symbol) => ts.displayPartsToString(symbol?.getDocumentationComment(checker));
  const membersOf = (symbol: ts.Symbol) => checker.getTypeOfSymbol(symbol).getProperties();
  const licet = checker.resolveName('licet', program.getSourceFile(files[0]!), ts.SymbolFlags.Variable, false)!;
  const docs = Object.fromEntries(
    membersOf(licet).flatMap((resource) =>
      membersOf(resource).map((method) => [`${resource.name}.${method.name}`, docOf(method)]),
    ),
  );
  expect(Object.keys(docs).filter((name) => !docs[name])).toEqual([]);
  const { paths } = JSON.parse(readFileSync(fromRoot('server/src/generated/openapi.json'), 'utf8'));
  expect(docs['licenses.review']).toContain(paths['/licenses/v2/{id}/review'].post.summary);
});

test("the partner's quick start runs as it is written", async () => {
  const studio = createLicet({ baseUrl: demo.url, token: await tokenOf('studio@demo.test') });
  const { secret } = await studio.apiKeys.create({
    name: 'Quick start',
    scopes: ['assets:read', 'assets:write', 'licenses:read', 'licenses:write', 'reports:read'],
  });
  const image = path.join(sdkProject, 'harbour.png');
  await sharp({ create: { width: 800, height: 600, channels: 3, background: 'navy' } }).toFile(image);

  const env = { LICET_URL: demo.url, LICET_TOKEN: secret };
  const printed = await run([...tool('tsx'), saveGuide('partner-quick-start')], { cwd: sdkProject, env });

  expect(printed).toMatch(
    /^Published Harbour at Dusk\nSaved .+\nApproved .+ in Contract\n(.+ has earned you \d+ \(\w+\)\n)+Refused \/terms\/revenue: .+\nHeard asset.published .+\n$/,
  );
  expect(readFileSync(path.join(sdkProject, 'backup/harbour.png'))).toEqual(readFileSync(image));
});

test("the creator's guide runs as it is written", async () => {
  const creator = createLicet({ baseUrl: demo.url, token: await tokenOf('creator@demo.test') });
  const { results: projects } = await creator.projects.listAsLicensee();
  const projectId = projects.find(({ name }) => name === 'Lantern Quest')!.id;
  const key = (await creator.traceKeys.list({ projectId })).find(({ environment }) => environment === 'Launch')!;
  const { credentials } = await creator.traceKeys.replace(key.id, { reason: 'Trying the guide' });
  const { results: licenses } = await creator.licenses.search({ project: projectId });
  const usage = async () => (await creator.reports.getLicenseTotals(licenses[0]!.id)).usage;
  const before = await usage();

  const printed = await run([...tool('tsx'), saveGuide('creator-guide')], {
    cwd: sdkProject,
    env: {
      LICET_URL: demo.url,
      LICET_PROJECT_ID: projectId,
      LICET_CLIENT_ID: credentials.clientId,
      LICET_CLIENT_SECRET: credentials.clientSecret ?? '',
    },
  });

  expect(printed).toMatch(/^May ship .+\nStored 3 events. Sent again, 3 were duplicates.\nUsable offline until .+\n$/);
  expect((await usage()) - before).toBe(250);
  expect(existsSync(path.join(sdkProject, 'dropped.jsonl'))).toBe(false);
});
