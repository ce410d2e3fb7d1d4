import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type * as sdk from '@licet/sdk';
import type * as traceSdk from '@licet/sdk/trace';
import { type Browser, chromium, type Page } from '@playwright/test';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { root } from '../../scripts/lib/paths.mjs';
import { dealIn } from '../../server/test/support/deals';
import { createTestServer } from '../../server/test/support/server';

/** The bundle, in the page. */
declare const Licet: typeof sdk & typeof traceSdk;

const server = createTestServer();
const site = createServer((_, response) =>
  response.setHeader('content-type', 'text/html').end('<title>A partner</title>'),
);
let browser: Browser;
let page: Page;
let deal: Awaited<ReturnType<typeof dealIn>>;
let settings: { baseUrl: string; token: string };

// The page is on an origin of its own, as a partner's is.
beforeAll(async () => {
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
  await server.start({ LICET_CORS_ORIGINS: origin });
  deal = await dealIn(server, 'Production');
  settings = { baseUrl: server.origin, token: deal.creator.token() };

  const { outputFiles } = await build({
    stdin: { contents: "export * from './sdk/src/index'; export * from './sdk/src/trace';", resolveDir: root },
    bundle: true,
    platform: 'browser',
    globalName: 'Licet',
    write: false,
  });
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  page = await browser.newPage();
  await page.goto(origin);
  await page.addScriptTag({ content: outputFiles[0]!.text });
});

afterAll(async () => {
  await browser?.close();
  site.close();
  await server.destroy();
});

it('writes, loops over a list, hears the change, and reads an error', async () => {
  const seen = await page.evaluate(async (settings) => {
    const licet = Licet.createLicet(settings);
    const { id } = await licet.projects.create({ name: 'From a page', useCase: 'Games' });
    const names = [];
    for await (const project of licet.projects.listAsLicensee({ count: 1 })) names.push(project.name);
    let heard;
    for await (heard of licet.events.stream({ after: 0 })) if (heard.subjectId === id) break;
    const { code, errors, requestId } = await licet.projects
      .create({ name: 'Oz', useCase: 'Games' })
      .catch((error) => error);
    return { names: names.sort(), heard: heard?.type, code, errors, requestId };
  }, settings);
  expect(seen).toMatchObject({
    names: ['From a page', 'Test project'],
    heard: 'project.created',
    code: 'invalid-request',
    errors: [{ pointer: '/name' }],
    requestId: expect.any(String),
  });
});

it.each([1000, 17 * 1024 * 1024])('uploads a stream of %i bytes, with progress', async (size) => {
  const sent = await page.evaluate(
    async ({ settings, size }) => {
      let sentBytes = 0;
      const stream = new Blob([new Uint8Array(size)]).stream();
      const onProgress = (progress: sdk.UploadProgress) => (sentBytes = progress.sentBytes);
      return {
        ...(await Licet.createLicet(settings).files.upload(stream, { filename: '龍.zip', onProgress })),
        sentBytes,
      };
    },
    { settings, size },
  );
  expect(sent).toMatchObject({ filename: '龍.zip', byteSize: size, sentBytes: size });
});

it('checks a licensed file and a ZIP against their hashes, and refuses a path', async () => {
  const { license, mediaId, projectId, asset } = deal;
  const outcomes = await page.evaluate(
    async ({ settings, licenseId, mediaId, projectId, assets }) => {
      const { files, downloads } = Licet.createLicet(settings);
      const link = await files.getLicensedMediaLink(licenseId, mediaId);
      return [
        (await files.downloadBlob(link)).name,
        (await (await files.downloadBlob(await downloads.zip({ projectId, assets }))).text()).slice(0, 2),
        await files.downloadBlob({ ...link, sha256: '0'.repeat(64) }).catch((error) => error.code),
        await files.download(link, 'picture.png').catch((error) => error.message),
      ];
    },
    { settings, licenseId: license.id, mediaId, projectId, assets: [asset.id] },
  );
  expect(outcomes).toEqual(['picture.png', 'PK', 'hash-mismatch', expect.stringContaining('A path needs Node')]);
});

it('tracks usage, and checks a grant offline', async () => {
  const { creator, owner, license, projectId, asset } = deal;
  const { credentials } = await creator.traceKeys.create({ projectId, environment: 'Launch' });
  const verdict = await page.evaluate(
    async ({ baseUrl, credentials: { clientId, clientSecret }, projectId, assetId }) => {
      const trace = Licet.createTraceClient({ baseUrl, clientId, clientSecret });
      const [[entitled], keys] = await Promise.all([trace.listGrants([assetId]), Licet.fetchGrantKeys({ baseUrl })]);
      trace.track({ type: 'usage', assetId, quantity: 3 });
      await trace.close();
      return Licet.verifyGrant(entitled?.grant, { keys, projectId, assetId });
    },
    { baseUrl: server.origin, credentials, projectId, assetId: asset.id },
  );
  expect(verdict).toMatchObject({ valid: true, level: 'production' });
  expect((await owner.reports.getLicenseTotals(license.id)).usage).toBe(3);
});
