import type { Asset, AssetInput, MilestoneId, NewLicenseRequest, ReviewOutcome } from '@licet/sdk';
import { beforeAll, describe, expect, test } from 'vitest';
import { publish } from './support/deals';
import { pdf } from './support/files';
import { foundStudio, type Person, signUp } from './support/people';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();
let owner: Person;
let asset: Asset;

beforeAll(async () => {
  owner = await signUp(server, 'Test Owner');
  asset = await publish(server, owner, { title: 'Fox' });
});

const asking = ({ id }: Asset, more: Partial<NewLicenseRequest> = {}): NewLicenseRequest => ({
  assets: [{ id, version: 1 }],
  useCase: 'Games',
  description: 'A puzzle game',
  licenseeAgreedToTac: true,
  ...more,
});

async function requested(input?: AssetInput) {
  const creator = await signUp(server);
  const wanted = input ? await publish(server, owner, input) : asset;
  const license = await creator.requests.create(asking(wanted));
  const { id } = license;
  return {
    creator,
    wanted,
    license,
    id,
    submit: (milestoneId: MilestoneId, link: string) =>
      creator.requests.saveMilestone(id, milestoneId, { milestone: { submission: { link } } }),
    settle: (milestoneId: MilestoneId, settledStatus: ReviewOutcome, comment?: string) =>
      owner.requests.saveMilestone(id, milestoneId, { milestone: { status: 'Settled', settledStatus, comment } }),
    file: async (file = pdf()) =>
      creator.requests.addUpload(id, { moveFileOpts: { sourcePath: (await creator.files.upload(file)).path } }),
  };
}

const projectsOf = async (creator: Person) => (await creator.projects.listAsLicensee()).hits;

describe('a request', () => {
  test('makes a project and a license that holds the asset, accepted at the time of the server', async () => {
    const creator = await signUp(server);
    const license = await creator.requests.create(asking(asset, { licenseeAgreedToTacAt: '2001-01-01T00:00:00Z' }));

    expect(license).toMatchObject({
      name: 'Fox for Games',
      description: 'A puzzle game',
      assetId: asset.id,
      owner: { id: owner.accountId },
      displayStatus: 'Requested',
      milestoneStatus: 'Prototyping',
      licenseeAgreedToTacAt: license.createdAt,
      assets: [{ status: 'Approved', entitlement: { level: 'evaluation' } }],
    });
    expect(license.events.map(({ type }) => type)).toEqual([
      'license.created',
      'license.terms_accepted',
      'license.asset_added',
    ]);
    expect((await creator.projects.get(license.projectId)).licenses.map(({ id }) => id)).toEqual([license.id]);
  });

  test('sent many times at once makes one license and one project', async () => {
    const creator = await signUp(server);
    const answers = await Promise.all(Array.from({ length: 8 }, () => creator.requests.create(asking(asset))));
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect(await projectsOf(creator)).toBe(1);
  });

  test('is a new one with another description, or once the first has ended', async () => {
    const { creator, id } = await requested();
    expect((await creator.requests.create(asking(asset, { description: 'A Puzzle Game' }))).id).not.toBe(id);
    await creator.licenses.setStatus(id, { status: 'Cancelled' });
    expect((await creator.requests.create(asking(asset))).id).not.toBe(id);
  });

  test('that is refused leaves nothing behind', async () => {
    const creator = await signUp(server);
    const ask = (more: Partial<NewLicenseRequest>) => creator.requests.create(asking(asset, more));
    const hidden = await publish(server, owner, { visibility: 'Private' });

    expect(await refusedWith(ask({ useCase: 'Music' }))).toBe('409 use-case-not-allowed');
    expect(await refusedWith(ask({ licenseeAgreedToTac: false }))).toBe('409 terms-not-accepted');
    expect(await refusedWith(ask({ assets: [{ id: asset.id, version: 2 }] }))).toBe('409 stale-revision');
    expect(await refusedWith(ask({ assets: [{ id: hidden.id }] }))).toBe('404 not-found');
    expect(await refusedField(ask({ description: '  a  ' }))).toBe('/description');
    expect(await refusedField(ask({ useCase: 'Juggling' }))).toBe('/useCase');
    expect(await refusedWith(owner.requests.create(asking(asset)))).toBe('403 forbidden');
    expect(await projectsOf(creator)).toBe(0);
  });

  test("accepts the asset's own terms of service, and only those that were read", async () => {
    const creator = await signUp(server);
    const terms = await owner.terms.create({ name: 'House rules', content: { text: 'Be kind.' } });
    const wanted = await publish(server, owner, { terms: { tosId: terms.id } });
    const ask = (id: string, revision: number) =>
      creator.requests.create(asking(wanted, { termsOfService: { id, revision } }));
    await owner.terms.revise(terms.id, { name: terms.name, content: { text: 'Be very kind.' } });

    expect(await refusedWith(ask('default', 1))).toBe('409 stale-revision');
    expect(await refusedWith(ask(terms.id, 1))).toBe('409 stale-revision');
    expect((await ask(terms.id, 2)).assets[0].termsOfService).toEqual({ id: terms.id, revision: 2 });
  });

  test('takes up an offer of a Private asset, with the terms offered', async () => {
    const creator = await signUp(server);
    const hidden = await publish(server, owner, { visibility: 'Private' });
    await owner.offers.create({ assetIds: [hidden.id], recipient: creator.accountId, terms: { revenue: 5 } });

    expect((await creator.requests.getInitPage({ assetId: hidden.id })).asset.allowedActions).toContain('license');
    const license = await creator.requests.create(asking(hidden));
    expect(license).toMatchObject({ assetId: hidden.id, terms: { revenue: 5 } });
    expect((await creator.requests.create(asking(hidden))).id).toBe(license.id);
  });

  test('waits for the owner when evaluation needs approval', async () => {
    const { creator, wanted, license, id } = await requested({ terms: { evaluationNeedsApproval: true } });
    expect(license.assets[0]).toMatchObject({ status: 'Pending', entitlement: { level: 'none' } });
    expect((await creator.requests.create(asking(wanted))).id).toBe(id);
    await owner.licenses.reviewAsset(id, wanted.id, { outcome: 'Approved' });
    expect((await creator.requests.get(id)).assets[0].allowedActions).toContain('download');
  });

  test('can change its description and schedule together, but not its use case or acceptance', async () => {
    const { creator, id } = await requested();
    const launchDates = { from: '2027-03-01', to: '2027-04-01' };
    const changed = await creator.requests.update({
      id,
      useCase: 'games',
      description: 'A racer',
      terms: { launchDates },
    });
    expect(changed).toMatchObject({ description: 'A racer', terms: { launchDates } });

    expect(await refusedWith(creator.requests.update({ id, useCase: 'Music' }))).toBe('409 wrong-state');
    expect(await refusedWith(creator.requests.update({ id, licenseeAgreedToTac: false }))).toBe('409 wrong-state');
    expect(await refusedField(creator.requests.update({ id, description: '    ', terms: { revenue: 1 } }))).toBe(
      '/description',
    );
    expect((await creator.requests.setDescription(id, { description: ' A shooter ' })).terms).toEqual(changed.terms);
    expect((await creator.projects.get(changed.projectId)).description).toBe('A shooter');
  });
});

describe('milestones', () => {
  test('may be submitted ahead, and are reviewed when their phase comes', async () => {
    const { id, submit, settle, file } = await requested();
    expect((await submit('proto', 'example.com/proto')).milestoneStatus).toBe('Prototype Submitted');
    await file();
    expect((await submit('prod', 'https://example.com/build')).milestoneStatus).toBe('Production Submitted');
    expect(await refusedWith(settle('prod', 'Approved'))).toBe('409 wrong-state');

    expect(await settle('proto', 'Approved')).toMatchObject({
      phase: 'Contract',
      reviewState: 'Submitted',
      displayStatus: 'Tentative',
      milestones: {
        proto: { status: 'Settled', settledStatus: 'Approved', submission: { link: 'http://example.com/proto' } },
        prod: { status: 'Submitted' },
      },
    });
    expect(await refusedWith(submit('proto', 'example.com/other'))).toBe('409 wrong-state');
    await owner.licenses.review(id, { phase: 'Contract', outcome: 'Approved' });
    expect((await settle('prod', 'Denied')).milestoneStatus).toBe('Production Denied');
    expect(await settle('prod', 'Approved')).toMatchObject({
      status: 'Active',
      milestoneStatus: 'Production Approved',
    });
  });

  test('a denial shows its comment until a new submission, even of the same link', async () => {
    const { creator, license, submit, settle } = await requested();
    await submit('proto', 'https://example.com/one');
    await settle('proto', 'Denied', 'Too dark.');
    expect(await submit('prod', 'https://example.com/build')).toMatchObject({
      displayStatus: 'Denied',
      milestoneStatus: 'Prototype Denied',
      milestones: { proto: { settledStatus: 'Denied', comment: 'Too dark.' } },
    });

    const again = await submit('proto', 'https://example.com/one');
    expect(again).toMatchObject({ displayStatus: 'Requested', reviewState: 'Submitted' });
    expect(again.milestones.proto).not.toHaveProperty('settledStatus');
    expect((await submit('proto', 'https://example.com/one')).revision).toBe(again.revision);

    await submit('proto', 'https://example.com/two');
    const { links } = await creator.projects.get(license.projectId);
    expect(links.filter(({ type }) => type === 'Prototype').map(({ url }) => url)).toEqual(['https://example.com/two']);
  });

  test('the licensor settles only the link that they saw, and the licensee none', async () => {
    const { creator, id, submit } = await requested();
    const { proto } = (await submit('proto', 'https://example.com/one')).milestones;
    const approval = { milestone: { ...proto, status: 'Settled', settledStatus: 'Approved' } } as const;
    expect(await refusedWith(creator.requests.saveMilestone(id, 'proto', approval))).toBe('403 forbidden');
    await submit('proto', 'https://example.com/two');
    expect(await refusedWith(owner.requests.saveMilestone(id, 'proto', approval))).toBe('409 stale-revision');
  });

  test('take web addresses only, and nothing once the license has ended', async () => {
    const { id, submit, settle } = await requested();
    for (const link of ['javascript:alert(1)', 'ftp://example.com', ' '])
      expect(await refusedField(submit('proto', link))).toBe('/milestone/submission/link');
    await submit('proto', 'example.com');
    await settle('proto', 'Denied');
    const revoked = await owner.licenses.setStatus(id, { status: 'Revoked' });
    expect(revoked).toMatchObject({ displayStatus: 'Revoked', milestoneStatus: 'Prototype Denied' });
    expect(await refusedWith(submit('proto', 'example.com'))).toBe('409 wrong-state');
  });
});

describe('documents', () => {
  test("are the license's contracts, newest first, and two of one name are both kept", async () => {
    const { creator, id, file } = await requested();
    expect(await refusedWith(creator.requests.getPreviewLink(id))).toBe('404 not-found');
    await file();
    const { path, sha256 } = await creator.files.upload(pdf());
    const link = await creator.requests.registerDocument(id, { sourcePath: path, licenseeSuppliedDocumentId: 'C-7' });
    expect(await (await fetch(link.url)).text()).toMatch(/^%PDF/);

    const { contracts, uploads } = await owner.requests.get(id);
    const { results } = await owner.requests.listUploads(id);
    expect(results).toEqual(contracts.map((contract) => uploads[contract.id]));
    expect(results.map((each) => each.licenseeSuppliedDocumentId)).toEqual(['C-7', undefined]);
    expect(results[0]).toMatchObject({ documentType: 'ScheduleA', storageSpecs: { originalStorageFullPath: path } });
    expect((await owner.requests.getPreviewLink(id)).sha256).toBe(sha256);
  });

  test("are refused by their bytes, and when the upload is another account's", async () => {
    const { creator, id, file } = await requested();
    const fake = await refusal(file(new File(['Just words'], 'contract.pdf')));
    expect(fake).toMatchObject({ code: 'file-type', errors: [{ pointer: '/moveFileOpts/sourcePath' }] });

    const upload = { storageSpecs: { originalStorageFullPath: (await owner.files.upload(pdf())).path } };
    expect(await refusedField(creator.requests.addUpload(id, { upload }))).toBe(
      '/upload/storageSpecs/originalStorageFullPath',
    );
    expect(await refusedField(creator.requests.addUpload(id, {}))).toBe('/moveFileOpts');
  });
});

describe('the page calls', () => {
  test("give the caller's own live license, to resume it", async () => {
    const studio = await foundStudio(server);
    const before = await studio.requests.getInitPage({ assetId: asset.id });
    expect(before).toMatchObject({
      user: { id: studio.userId },
      organization: { id: studio.accountId },
      asset: { id: asset.id },
    });
    expect(before.license).toBeUndefined();

    const { id } = await studio.requests.create(asking(asset));
    expect((await studio.requests.getInitPage({ assetId: asset.id })).license?.id).toBe(id);
    expect((await owner.requests.getInitPage({ assetId: asset.id })).license).toBeUndefined();
  });

  test('leave out an asset that the caller may no longer see, and refuse one that is not on the license', async () => {
    const { creator, wanted, id } = await requested({});
    await owner.assets.set({ id: wanted.id, visibility: 'Private' });
    const page = () => creator.requests.getEditPage({ assetId: wanted.id, licenseId: id });
    expect((await page()).asset?.id).toBe(wanted.id);
    await creator.licenses.setStatus(id, { status: 'Cancelled' });
    expect(await page()).not.toHaveProperty('asset');
    expect(await refusedWith(creator.requests.getEditPage({ assetId: asset.id, licenseId: id }))).toBe('404 not-found');
  });
});
