import type { Asset, Project } from '@licet/sdk';
import { createTraceClient } from '@licet/sdk/trace';
import { assert, describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadDemo } from '../src/demo/load-demo';
import { advance, requestLicense } from './support/deals';
import { eventsOf, expectMirror } from './support/mirror';
import { password, type Person, signIn, signUp, visitor } from './support/people';
import { comparePageSizes } from './support/queries';
import { type TestServer, useServer } from './support/server';

const FIXED_ACCOUNTS = ['studio', 'artist', 'creator', 'indie', 'operator'];

async function all<T>(pages: AsyncIterable<T>) {
  const items: T[] = [];
  for await (const item of pages) items.push(item);
  return items;
}

const signInAs = (server: TestServer, name: string, secret = server.demoPassword) =>
  signIn(server, `${name}@demo.test`, secret);

async function gather<T>(server: TestServer, names: string[], list: (person: Person) => AsyncIterable<T>) {
  return (await Promise.all(names.map(async (name) => all(list(await signInAs(server, name)))))).flat();
}

const assetsOf = (server: TestServer): Promise<Asset[]> =>
  gather(server, ['studio', 'artist'], async function* (owner) {
    yield* owner.assets.searchOwned();
    yield* owner.assets.searchOwned({ archived: true });
  });
const projectsOf = (server: TestServer, names = ['creator', 'indie', 'arcade']): Promise<Project[]> =>
  gather(server, names, (creator) => creator.projects.listAsLicensee());

describe('the demo', () => {
  const resolve = vi.fn(async () => []);
  const server = useServer({ demo: true, overrides: () => ({ resolve }) });

  it('signs in the fixed accounts, with the studio as an organization and one operator', async () => {
    const users = await Promise.all(FIXED_ACCOUNTS.map(async (name) => (await signInAs(server, name)).account.get()));
    expect(users.map((user) => user.claims.role)).toEqual(['member', 'member', 'member', 'member', 'operator']);
    expect(users[0]).toMatchObject({ account: { type: 'Organization' }, membership: { role: 'admin' } });
    expect(users.every((user) => user.emailVerified && user.username)).toBe(true);
  });

  it('publishes 43 assets, all but the audio with previews, and keeps three out of the marketplace', async () => {
    const assets = await assetsOf(server);
    expect(assets.filter((asset) => asset.status === 'Published')).toHaveLength(43);
    expect(await all((await signUp(server)).assets.search())).toHaveLength(40);
    for (const asset of assets.filter(({ type }) => type !== 'Audio')) {
      const preview = await fetch(new URL(asset.previews.sm ?? '', server.origin));
      expect(preview.headers.get('content-type'), asset.title).toBe('image/webp');
      await preview.arrayBuffer();
    }
  });

  it('answers every list with the same queries, whatever the page size', async () => {
    await server.settle();
    await server.worker.stop();
    onTestFinished(() => server.restart());
    const [studio, creator] = [await signInAs(server, 'studio'), await signInAs(server, 'creator')];
    const [{ id, assetId = '', licensor }] = (await studio.licenses.list('Licensor', { status: ['Active'] })).results;
    const [{ projectId }] = (await creator.licenses.list('Licensee', { status: ['Active'] })).results;
    const [webhook] = (await studio.webhooks.list()).results;
    const ids = { licenses: id, assets: assetId, organizations: licensor.id, webhooks: webhook.id };

    const pages = await comparePageSizes(server, ids, { assetId, projectId }, [
      ['Licensor', studio],
      ['Licensee', creator],
      ['Licensee', await signInAs(server, 'operator')],
    ]);
    expect(pages.repeated).toEqual([]);
    for (const list of ['listAssets', 'searchOwnedAssets', 'listLicenses', 'listLicenseeProjects', 'listLicenseInbox'])
      expect(pages.rows[list], list).toBeGreaterThan(2);
  });

  it('has a hold, an offer and a derivative that waits for approval', async () => {
    const [studio, indie] = [await signInAs(server, 'studio'), await signInAs(server, 'indie')];
    expect((await studio.holds.list('demo-ember-the-fox')).results).toMatchObject([{ useCases: ['Merchandise'] }]);
    expect((await indie.offers.list()).results).toMatchObject([
      { status: 'Open', firstAsset: { title: 'Fern Cyanotype' } },
    ]);
    expect((await studio.derivatives.list()).results).toMatchObject([{ status: 'Requested' }]);
  });

  it('has events that rebuild every license, for both of its parties', async () => {
    for (const name of ['studio', 'artist', 'creator', 'indie', 'arcade']) {
      const person = await signInAs(server, name);
      expectMirror(await eventsOf(person, 0, 100), await all(person.licenses.search({})));
    }
  });

  it('has a webhook that reaches no other machine, even when it is resumed', async () => {
    const { webhooks } = await signInAs(server, 'studio');
    const [{ id, paused }] = (await webhooks.list()).results;
    expect(paused).toBe(true);
    await webhooks.update(id, { paused: false });
    expect((await webhooks.test(id)).attempts).toMatchObject([{ failure: expect.stringContaining('was not found') }]);
    await webhooks.update(id, { paused: true });
    expect(resolve).not.toHaveBeenCalled();
  });

  it('has an upload that was flagged to the operator', async () => {
    const { results } = await (await signInAs(server, 'operator')).operator.listFlaggedUploads();
    expect(results).toMatchObject([{ upload: { title: 'Clockwork Planets' }, original: { title: 'Brass Orrery' } }]);
  });

  it('has findings on every platform, with measured scores and verdicts for different reasons', async () => {
    const findings = await gather(server, ['studio', 'artist'], (owner) => owner.findings.list());
    expect(new Set(findings.flatMap(({ platforms }) => platforms)).size).toBe(7);
    expect([...new Set(findings.map(({ verdict }) => verdict.reason))].sort()).toEqual([
      'authorized',
      'license-revoked',
      'license-tentative',
      'location-not-accepted',
      'location-not-declared',
      'not-licensed',
      'overridden',
    ]);
    expect(findings.flatMap(({ takedowns, offers }) => [...takedowns, ...offers].map(({ status }) => status))).toEqual([
      'Sent',
      'Open',
    ]);
    for (const { url = '', title, assets } of findings) {
      expect(new URL(url).host).toMatch(/\.example$/);
      for (const { likeness } of assets) expect(likeness?.regions, title).toBeDefined();
    }
    expect(resolve).not.toHaveBeenCalled();
  });

  it('has a second version, a lineage and an archived asset', async () => {
    const { assets } = await signInAs(server, 'studio');
    expect(await all(assets.listVersions('demo-planetrise'))).toMatchObject([
      { version: 2, licenseCount: 0 },
      { version: 1, licenseCount: 1 },
    ]);
    expect(await assets.getLineage('demo-planetrise')).toMatchObject({
      ancestors: [{ title: 'Brass Orrery' }],
      children: [{ title: 'The Ringed Giant' }],
    });
    expect(await all(assets.searchOwned({ archived: true }))).toMatchObject([{ title: 'Long Play' }]);
  });

  it('has assets that the API would take as they are', async () => {
    for (const name of ['studio', 'artist']) {
      const owner = await signInAs(server, name);
      for (const { id, title, description, labels, terms } of await all(owner.assets.searchOwned())) {
        await expect(owner.assets.set({ id, title, description, labels, terms })).resolves.toMatchObject({
          title,
          labels,
        });
      }
    }
  });

  it('shows every phase and review state, and revokes no fixed account', async () => {
    const licenses = (await projectsOf(server, ['creator', 'indie'])).flatMap((project) => project.licenses);
    const states = new Set(licenses.map(({ status, phase, reviewState }) => `${status} ${phase} ${reviewState}`));
    expect([...states].sort()).toEqual([
      'Active Production Open',
      'Tentative Contract Open',
      'Tentative Contract Submitted',
      'Tentative Development Open',
      'Tentative Development Submitted',
      'Tentative Prototype Denied',
      'Tentative Prototype Open',
      'Tentative Prototype Submitted',
    ]);
    expect(await projectsOf(server, ['arcade'])).toMatchObject([{ licenses: [{ status: 'Revoked' }] }]);
  });

  it('has a project whose licensors are in different phases, and an archived one', async () => {
    const [indie, creator] = [await signInAs(server, 'indie'), await signInAs(server, 'creator')];
    const [jigsaw] = (await indie.projects.listAsLicensee({ query: 'jigsaw' })).results;
    expect(jigsaw.licenses.map(({ phase }) => phase).sort()).toEqual(['Contract', 'Development']);
    expect((await creator.projects.listAsLicensee({ status: ['Archived'] })).hits).toBe(1);
  });

  it('anchors the launched licenses and gives their licensor usage and royalties to read', async () => {
    await server.settle();
    const studio = await signInAs(server, 'studio');
    const launched = (await all(studio.licenses.list('Licensor'))).filter((license) => license.status === 'Active');
    expect(launched.map((license) => license.name).sort()).toEqual(['Lantern Quest', 'Slow Mornings']);
    for (const license of launched) {
      const totals = await studio.reports.getLicenseTotals(license.id);
      expect(totals.usage).toBeGreaterThan(0);
      expect(
        totals.revenue
          .filter((total) => total.royalty > 0)
          .map((total) => total.currency)
          .sort(),
      ).toEqual(license.name === 'Lantern Quest' ? ['EUR', 'JPY', 'USD'] : ['EUR', 'USD']);
      await expect
        .poll(async () => (await studio.licenses.get(license.id)).blockchain?.summary?.transactionHash, {
          timeout: 60_000,
        })
        .toMatch(/^0x/);
    }
  });

  it('has statements with a fee, an adjustment and a silent month, payments, and a threshold to reach', async () => {
    const studio = await signInAs(server, 'studio');
    const licenses = await all(studio.licenses.list('Licensor'));
    const statements = (await Promise.all(licenses.map(({ id }) => all(studio.statements.list(id))))).flat();
    const shown = statements.flatMap((each) => [
      each.reporting,
      each.paymentStatus,
      ...each.lines.map(({ type }) => type),
    ]);
    expect(shown).toEqual(expect.arrayContaining(['Confirmed', 'NotReported', 'Paid', 'FixedFee', 'Adjustment']));
    const slowMornings = licenses.find(({ name }) => name === 'Slow Mornings');
    expect((await studio.royalties.get(slowMornings?.id ?? '')).threshold).toMatchObject({ status: 'Open' });
  });

  it('files contracts that download as PDFs, and links only to a reserved name', async () => {
    const creator = await signInAs(server, 'creator');
    const projects = await all(creator.projects.listAsLicensee());
    const contracts = projects
      .flatMap((project) => project.licenses)
      .flatMap((license) => license.contracts.map(({ id }) => [license.id, id] as const));
    expect(contracts).toHaveLength(3);
    for (const ids of contracts) {
      const { url } = await creator.licenses.getContractLink(...ids);
      expect(await (await fetch(url)).text()).toMatch(/^%PDF-.*%%EOF\s*$/s);
    }
    const links = (await projectsOf(server)).flatMap((project) => project.links);
    expect(new Set(links.map((link) => new URL(link.url).host))).toEqual(new Set(['example.com']));
  });

  it('lets a newcomer take any Public asset to launch', async () => {
    const newcomer = await signUp(server);
    const owners = await Promise.all(['studio', 'artist'].map((name) => signInAs(server, name)));
    const assets = await all(newcomer.assets.search());
    const project = await newcomer.projects.create({ name: 'Everything at once', useCase: 'Games' });
    for (const owner of owners) {
      const [first, ...others] = assets.filter((asset) => asset.owner.id === owner.accountId);
      assert(first, `${owner.email} has no Public asset`);
      const license = await requestLicense(newcomer, first, project.id);
      for (const termsId of new Set(others.flatMap((asset) => asset.terms.tosId ?? []))) {
        await newcomer.licenses.acceptTerms(license.id, termsId);
      }
      for (const asset of others) await newcomer.licenses.addAsset(license.id, asset.id);
      await advance(owner, newcomer, license, 'Production');
    }
    const { credentials } = await newcomer.traceKeys.create({ projectId: project.id, environment: 'Launch' });
    const trace = createTraceClient({
      baseUrl: server.origin,
      clientId: credentials.clientId,
      clientSecret: credentials.clientSecret ?? '',
    });
    expect((await trace.listEntitlements()).map((entitlement) => entitlement.level)).toEqual(
      assets.map(() => 'production'),
    );
  });

  it('keeps what people changed and adds nothing on a second start', async () => {
    const studio = await signInAs(server, 'studio');
    await studio.assets.set({ id: 'demo-cloud-forest', title: 'Renamed', visibility: 'Private' });
    await server.settle();
    const events = await server.services.db('events').count();

    await server.restart();

    expect(await server.services.db('events').count()).toEqual(events);
    expect(await studio.assets.get('demo-cloud-forest')).toMatchObject({ title: 'Renamed', visibility: 'Private' });
  });

  it('takes a changed password, and otherwise generates one that lasts', async () => {
    const before = await signInAs(server, 'creator');
    await server.restart({ LICET_DEMO_PASSWORD: undefined });
    const generated = server.demo?.password;
    await expect(before.account.get()).rejects.toMatchObject({ status: 401 });

    await server.restart({ LICET_DEMO_PASSWORD: undefined });
    expect(server.demo?.password).toBe(generated);
    await signInAs(server, 'creator', generated);

    await server.restart({ LICET_DEMO_PASSWORD: 'another password' });
    for (const name of FIXED_ACCOUNTS) await signInAs(server, name, 'another password');
    await expect(signInAs(server, 'creator', generated)).rejects.toMatchObject({ status: 401 });
  });
});

describe('a first start that is cut short', () => {
  const server = useServer();

  it('leaves no half demo, and the next start loads it once', async () => {
    const { services, origin, demoPassword } = server;
    let writes = 0;
    const storage: typeof services.storage = {
      ...services.storage,
      write: (...file) => (++writes > 30 ? Promise.reject(new Error('Disk full')) : services.storage.write(...file)),
    };
    await expect(loadDemo({ ...services, storage }, { origin, password: demoPassword })).rejects.toThrow('Disk full');
    await expect(signInAs(server, 'studio')).rejects.toMatchObject({ status: 401 });

    // Two at once, as when two servers share a database.
    await Promise.all([1, 2].map(() => loadDemo(services, { origin, password: demoPassword })));

    expect(await assetsOf(server)).toHaveLength(43);
    expect(await projectsOf(server)).toHaveLength(11);
  });
});

describe('a database in which a demo address is taken', () => {
  const server = useServer();

  it('is refused, and that account stays as it was', async () => {
    await visitor(server).auth.register({ email: 'operator@demo.test', password });
    await expect(loadDemo(server.services, { origin: server.origin })).rejects.toThrow(
      'operator@demo.test is already registered',
    );
    expect((await (await signInAs(server, 'operator', password)).account.get()).claims).toEqual({});
  });
});
