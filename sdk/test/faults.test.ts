import { createHash, randomBytes } from 'node:crypto';
import { createLicet, type LiveEvent } from '@licet/sdk';
import { createTraceClient } from '@licet/sdk/trace';
import { describe, expect, it, type TestContext, vi } from 'vitest';
import { dealIn, submit } from '../../server/test/support/deals';
import { bytesOf, canvas, fileOf } from '../../server/test/support/files';
import { type Person, signUp } from '../../server/test/support/people';
import { useServer } from '../../server/test/support/server';
import { type Fault, openFaultProxy } from './fault-proxy';

const server = useServer();
const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');
const afterActing: Fault[] = ['lose-reply', 'lose-reply-as-503', 'cut-reply'];
const faults: Fault[] = [429, 503, 'cut-request', ...afterActing];

/** A client with the default settings behind a proxy. The test fails unless every fault was met. */
async function behindProxy({ onTestFinished }: TestContext, script: Record<string, Fault[]>, person?: Person) {
  const direct = person ?? (await signUp(server));
  const proxy = await openFaultProxy(server.origin, script);
  onTestFinished(() => {
    proxy.close();
    expect(proxy.unused()).toEqual([]);
  });
  return { proxy, direct, licet: createLicet({ baseUrl: proxy.origin, token: direct.token }) };
}

// Side by side, because they spend their time in the client's real pauses.
vi.setConfig({ maxConcurrency: 30 });

describe.concurrent('through a failing proxy', () => {
  it.for(faults)('a write happens once after %s and a lost reply', async (fault, context) => {
    const { licet, direct } = await behindProxy(context, { '^POST': [fault, 'lose-reply'] });
    const project = await licet.projects.create({ name: 'Only once', useCase: 'Games' });
    expect((await direct.projects.listAsLicensee()).results.map(({ id }) => id)).toEqual([project.id]);
  });

  it('a review, which is refused if repeated, gives its first answer', async (context) => {
    const { owner, creator, license } = await dealIn(server, 'Prototype');
    await creator.projects.addLink(license.projectId, { type: 'Prototype', url: 'https://example.com' });
    const { licet, proxy } = await behindProxy(context, { '^POST': [429, 'lose-reply'] }, owner);
    const reviewed = await licet.licenses.review(license.id, { phase: 'Prototype', outcome: 'Approved' });
    expect(reviewed.phase).toBe('Contract');
    expect((await owner.licenses.get(license.id)).revision).toBe(reviewed.revision);
    expect(proxy.seen[1]!.at - proxy.seen[0]!.at).toBeGreaterThan(990);
  });

  it.for(faults)('a small file is stored once after %s and a lost reply', async (fault, context) => {
    const { licet, direct } = await behindProxy(context, { '^POST': [fault, 'lose-reply'] });
    const bytes = randomBytes(300_000);
    expect(await licet.files.upload(bytes, { filename: 'pack.zip' })).toMatchObject({ sha256: sha256(bytes) });
    await context.expect
      .poll(() => direct.files.getUsage())
      .toMatchObject({ storedBytes: bytes.length, uploadingBytes: 0 });
  });

  it('a large file is stored once, with a fault at each step', async (context) => {
    const { licet, direct } = await behindProxy(context, {
      '^POST .*/uploads$': ['lose-reply'],
      '^PATCH': ['cut-request', 'lose-reply', 429, 'lose-reply-as-503'],
      '^GET .*/status': ['none', 'none', 503],
      '^POST .*/finish': ['lose-reply'],
    });
    const bytes = randomBytes(17 * 1024 * 1024);
    expect(await licet.files.upload(bytes, { filename: 'pack.zip' })).toMatchObject({ sha256: sha256(bytes) });
    expect(await direct.files.getUsage()).toMatchObject({ storedBytes: bytes.length, uploadingBytes: 0 });
  });

  it('a download goes on from its last byte', async (context) => {
    const script = { '/files/content/': ['cut-reply', 503, 'cut-reply', 429, 'cut-reply'] satisfies Fault[] };
    const { licet, direct, proxy } = await behindProxy(context, script);
    const bytes = await canvas(600, 400).png({ compressionLevel: 0 }).toBuffer();
    const { id, media } = await submit(server, direct, fileOf(bytes, 'harbour.png'));
    const link = await licet.files.getAssetMediaLink(id, media[0]!.id);
    const file = await licet.files.downloadBlob({ ...link, url: proxy.origin + new URL(link.url).pathname });
    expect(sha256(await bytesOf(file))).toBe(sha256(bytes));
    expect(proxy.seen.at(-1)?.headers.range).toMatch(/^bytes=[1-9]\d*-$/);
  });

  it('a loop sees each result once', async (context) => {
    const { licet, direct } = await behindProxy(context, {
      '^GET': [429, 'none', 'cut-reply', 'none', 503, 'lose-reply'],
    });
    const names = ['One', 'Two', 'Three', 'Four', 'Five'];
    for (const name of names) await direct.projects.create({ name, useCase: 'Games' });
    const seen = [];
    for await (const project of licet.projects.listAsLicensee({ count: 2 })) seen.push(project.name);
    expect(seen.sort()).toEqual(names.sort());
  });

  it('each reported and tracked event counts once', async (context) => {
    const { owner, creator, asset, license, projectId } = await dealIn(server, 'Production');
    const { credentials } = await creator.traceKeys.create({ projectId, environment: 'Launch' });
    // The three faults in a row use up one call's retries, so the buffer has to send that batch again.
    const { proxy } = await behindProxy(context, {
      '/oauth/token': ['lose-reply'],
      '/trace/events': ['cut-reply', 'none', 429, 'none', 'lose-reply', 503, 'lose-reply-as-503'],
    });
    const [onDrop, onError] = [vi.fn(), vi.fn()];
    const { clientId, clientSecret } = credentials;
    const trace = createTraceClient({
      baseUrl: proxy.origin,
      clientId,
      clientSecret,
      flushIntervalMs: 10,
      onDrop,
      onError,
    });

    const sale = { type: 'revenue', occurredAt: new Date().toISOString(), amount: 100, currency: 'USD' } as const;
    const receipt = await trace.report(Array.from({ length: 1200 }, (_, index) => ({ ...sale, id: `sale-${index}` })));
    expect(receipt.accepted + receipt.duplicates).toBe(1200);
    for (let index = 0; index < 700; index++) trace.track({ type: 'usage', assetId: asset.id });
    await context.expect.poll(() => onError).toHaveBeenCalledOnce();
    await trace.close();

    expect(onDrop).not.toHaveBeenCalled();
    expect(await owner.reports.getLicenseTotals(license.id)).toMatchObject({
      usage: 700,
      revenue: [{ amount: 120_000 }],
    });
  });

  it('live events arrive once and in order', async (context) => {
    const { licet, direct, proxy } = await behindProxy(context, {
      '/events/stream': [503, 'none', 429, 'none', 'cut-reply', 'none'],
    });
    const create = async () => (await direct.projects.create({ name: 'Live', useCase: 'Games' })).id;
    const heard: LiveEvent[] = [];
    const [stop, onOpen] = [new AbortController(), vi.fn()];
    const listening = (async () => {
      for await (const event of licet.events.stream({ signal: stop.signal, onOpen })) {
        if (event.type === 'project.created') heard.push(event);
      }
    })();
    await context.expect.poll(() => onOpen).toHaveBeenCalled();

    const created = [await create()];
    for (let outage = 0; outage < 2; outage++) {
      await context.expect.poll(() => heard).toHaveLength(created.length);
      proxy.cutConnections();
      created.push(await create(), await create());
    }
    await context.expect.poll(() => heard.map(({ subjectId }) => subjectId)).toEqual(created);
    stop.abort();
    await listening;
  });
});
