import { describe, expect, test } from 'vitest';
import { addMonths } from '../src/platform/clock';
import { advance, dealIn, fileContract, publish, requestLicense, submitPhase } from './support/deals';
import { bytesOf, fileOf, pdf, picture } from './support/files';
import { foundStudio, joinStudio, signUp } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

describe('phases', () => {
  test('three approvals make a license Active, and its history tells who did what', async () => {
    const { owner, creator, license } = await dealIn(server, 'Production', { terms: { revenue: 22.5 } });
    expect(license).toMatchObject({
      status: 'Active',
      phase: 'Production',
      terms: { revenue: 22.5, termOfContractInMonths: 12 },
    });
    expect(Date.parse(license.expiresAt)).toBe(addMonths(Date.parse(license.termStartsAt!), 12));
    expect(license.contracts[0].approved).toBe(true);

    const { results } = await creator.licenses.listEvents(license.id);
    expect(results.map(({ type, phase, user }) => [type, phase, user?.id])).toEqual([
      ['license.created', 'Prototype', creator.userId],
      ['license.terms_accepted', 'Prototype', creator.userId],
      ['license.asset_added', 'Prototype', creator.userId],
      ['license.link_added', 'Prototype', creator.userId],
      ['license.reviewed', 'Prototype', owner.userId],
      ['license.contract_added', 'Contract', creator.userId],
      ['license.reviewed', 'Contract', owner.userId],
      ['license.link_added', 'Development', creator.userId],
      ['license.reviewed', 'Development', owner.userId],
    ]);
    expect(results.map(({ revision }) => revision)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  test.each(['Prototype', 'Contract', 'Development'] as const)(
    '%s: a step out of order or repeated changes nothing',
    async (phase) => {
      const { owner, creator, license } = await dealIn(server, phase);
      const review = (body: object) => owner.licenses.review(license.id, { phase, outcome: 'Approved', ...body });
      expect(await refusedWith(review({}))).toBe('409 submission-missing');
      expect((await owner.licenses.get(license.id)).blockedActions).toMatchObject([
        { action: 'approve' },
        { action: 'deny' },
      ]);

      await submitPhase(creator, license);
      const before = await owner.licenses.get(license.id);
      expect(await refusedWith(review({ phase: 'Production' }))).toBe('409 wrong-state');
      expect(await refusedWith(review({ revision: license.revision }))).toBe('409 stale-revision');
      expect((await owner.licenses.get(license.id)).revision).toBe(before.revision);

      const approved = await review({ revision: before.revision });
      expect(await refusedWith(review({}))).toBe('409 wrong-state');
      expect((await owner.licenses.get(license.id)).revision).toBe(approved.revision);
    },
  );

  test('a denial keeps the phase, shows its comment, and ends with a new submission', async () => {
    const { owner, creator, license } = await dealIn(server, 'Prototype');
    const deny = () =>
      owner.licenses.review(license.id, { phase: 'Prototype', outcome: 'Denied', comment: 'The logo is cropped.' });
    await submitPhase(creator, license);
    await deny();

    expect(await creator.licenses.get(license.id)).toMatchObject({
      phase: 'Prototype',
      reviewState: 'Denied',
      reviews: [{ outcome: 'Denied', comment: 'The logo is cropped.' }],
    });
    expect(await refusedWith(deny())).toBe('409 wrong-state');
    await submitPhase(creator, license);
    expect((await owner.licenses.listInbox()).results).toMatchObject([{ license: { reviewState: 'Submitted' } }]);
    await deny();
    expect((await owner.licenses.review(license.id, { phase: 'Prototype', outcome: 'Approved' })).phase).toBe(
      'Contract',
    );
  });

  test('what is submitted ahead of its phase is reviewed when the phase comes', async () => {
    const { owner, creator, license } = await dealIn(server, 'Prototype');
    await fileContract(creator, license.id);
    expect((await owner.licenses.get(license.id)).reviewState).toBe('Open');
    expect((await advance(owner, creator, license, 'Contract')).reviewState).toBe('Submitted');
  });

  test('a review keeps the links that it judged', async () => {
    const { owner, creator, license, projectId } = await dealIn(server, 'Prototype');
    await submitPhase(creator, license);
    await owner.licenses.review(license.id, { phase: 'Prototype', outcome: 'Denied' });
    const [link] = (await creator.projects.get(projectId)).links;
    await creator.projects.removeLink(projectId, link.id);
    expect((await owner.licenses.get(license.id)).reviews[0].links).toEqual([link]);
  });

  test('of simultaneous approvals, or creations, exactly one happens', async () => {
    const { owner, creator, license } = await dealIn(server, 'Prototype');
    const project = await creator.projects.create({ name: 'Double click', useCase: 'Games' });
    await submitPhase(creator, license);
    for (const call of [
      () => owner.licenses.review(license.id, { phase: 'Prototype', outcome: 'Approved' }),
      () => creator.licenses.create({ project: project.id, licensor: owner.accountId }),
    ]) {
      const statuses = await Promise.all(
        Array.from({ length: 6 }, () =>
          call().then(
            () => 200,
            (error) => error.status,
          ),
        ),
      );
      expect(statuses.sort()).toEqual([200, 409, 409, 409, 409, 409]);
    }
  });
});

describe('assets on a license', () => {
  test('an asset needs accepted terms, this licensor, a Public listing and the use case', async () => {
    const { owner, creator, asset } = await dealIn(server, 'Prototype');
    const project = await creator.projects.create({ name: 'Second', useCase: 'Games' });
    const { id } = await creator.licenses.create({ project: project.id, licensor: owner.accountId });
    const add = async (assetId: string) => refusedWith(creator.licenses.addAsset(id, assetId));

    expect(await add(asset.id)).toBe('409 terms-not-accepted');
    await creator.licenses.acceptTerms(id, 'default');
    expect(await refusedWith(creator.licenses.acceptTerms(id, 'default'))).toBe('409 already-exists');
    expect(await add((await publish(server, owner, { terms: { useCases: ['Music'] } })).id)).toBe(
      '409 use-case-not-allowed',
    );
    expect(await add((await publish(server, owner, { visibility: 'Private' })).id)).toBe('404 not-found');
    expect(await add((await publish(server, await signUp(server))).id)).toBe('409 wrong-state');
    await creator.licenses.addAsset(id, asset.id);
    expect(await add(asset.id)).toBe('409 already-exists');
  });

  test('the terms and files that were accepted outlast the owner’s edits', async () => {
    const { owner, creator, asset, license, mediaId } = await dealIn(server, 'Prototype', { terms: { revenue: 20 } });
    const original = await bytesOf(await fetch((await owner.files.getOwnedMediaLink(mediaId)).url));
    const { path } = await owner.files.upload(await picture());
    await owner.assets.set({
      id: asset.id,
      title: 'Renamed',
      visibility: 'Private',
      terms: { revenue: 40 },
      newMedia: [{ path }],
      deleteMedia: [mediaId],
    });
    await server.settle();

    const edited = await creator.assets.get(asset.id);
    expect(edited).toMatchObject({ version: 2, terms: { revenue: 40 } });
    expect(await creator.licenses.get(license.id)).toMatchObject({
      terms: { revenue: 20 },
      assets: [{ title: asset.title, assetVersion: 1 }],
    });
    expect(await bytesOf(await fetch((await creator.files.getLicensedMediaLink(license.id, mediaId)).url))).toEqual(
      original,
    );
    expect(await refusedWith(creator.files.getLicensedMediaLink(license.id, edited.media[0].id))).toBe('404 not-found');
    expect(await refusedWith(requestLicense(creator, edited))).toBe('409 wrong-state');
  });

  test('an asset that needs approval cannot be downloaded until it has it', async () => {
    const { owner, creator, asset, license, mediaId } = await dealIn(server, 'Prototype', {
      terms: { evaluationNeedsApproval: true },
    });
    expect(license.assets[0]).toMatchObject({
      status: 'Pending',
      entitlement: { level: 'none', reason: 'asset-pending' },
    });
    expect(await refusedWith(creator.files.getLicensedMediaLink(license.id, mediaId))).toBe('403 not-entitled');
    await submitPhase(creator, license);
    expect(await refusedWith(owner.licenses.review(license.id, { phase: 'Prototype', outcome: 'Approved' }))).toBe(
      '409 submission-missing',
    );

    await owner.licenses.reviewAsset(license.id, asset.id, { outcome: 'Approved' });
    expect((await fetch((await creator.files.getLicensedMediaLink(license.id, mediaId)).url)).status).toBe(200);
    expect(await refusedWith(owner.licenses.reviewAsset(license.id, asset.id, { outcome: 'Denied' }))).toBe(
      '409 wrong-state',
    );
  });

  test('an asset added after Prototype starts Pending, the highest share applies, and contract approval fixes the list', async () => {
    const { owner, creator, asset, license } = await dealIn(server, 'Contract');
    const later = await publish(server, owner, { terms: { revenue: 30 } });
    expect(await creator.licenses.addAsset(license.id, later.id)).toMatchObject({
      terms: { revenue: 30 },
      assets: [{}, { status: 'Pending' }],
    });
    expect((await creator.licenses.removeAsset(license.id, later.id)).terms.revenue).toBe(15);

    await advance(owner, creator, license, 'Development');
    expect(await refusedWith(creator.licenses.removeAsset(license.id, asset.id))).toBe('409 wrong-state');
    expect(await refusedWith(fileContract(creator, license.id))).toBe('409 wrong-state');
  });
});

describe('contracts', () => {
  test('a contract is a PDF by its bytes', async () => {
    const { creator, license } = await dealIn(server, 'Contract');
    expect(await refusedWith(fileContract(creator, license.id, fileOf('Dear studio', 'contract.pdf')))).toBe(
      '400 file-type',
    );
    expect((await fileContract(creator, license.id, fileOf('\ufeff\r\n%PDF-1.7\n', 'Scan.PDF'))).filename).toBe(
      'Scan.PDF',
    );
    expect((await fileContract(creator, license.id, pdf('contract.html'))).filename).toBe('contract.pdf');
  });

  test('a second contract.pdf is kept beside the first, and approval freezes the newer', async () => {
    const { owner, creator, license } = await dealIn(server, 'Contract');
    const files = [pdf(), pdf()];
    for (const file of files) await fileContract(creator, license.id, file);
    const { contracts } = await owner.licenses.review(license.id, { phase: 'Contract', outcome: 'Approved' });

    expect(contracts.map(({ approved }) => approved)).toEqual([true, false]);
    for (const [index, file] of files.toReversed().entries()) {
      const { url } = await owner.licenses.getContractLink(license.id, contracts[index].id);
      expect(await bytesOf(await fetch(url))).toEqual(await bytesOf(file));
    }
  });

  test('withdrawing the only contract leaves nothing to review', async () => {
    const { creator, license } = await dealIn(server, 'Contract');
    const contract = await fileContract(creator, license.id);
    expect(await creator.licenses.removeContract(license.id, contract.id)).toMatchObject({
      contracts: [],
      reviewState: 'Open',
    });
  });

  test('a contract that a review judged outlives its withdrawal, and one that nobody judged does not', async () => {
    const { owner, creator, license } = await dealIn(server, 'Contract');
    const file = pdf();
    const unseen = await fileContract(creator, license.id);
    const judged = await fileContract(creator, license.id, file);
    await owner.licenses.review(license.id, { phase: 'Contract', outcome: 'Denied' });
    for (const { id } of [unseen, judged]) await creator.licenses.removeContract(license.id, id);

    const { contracts, reviews } = await owner.licenses.get(license.id);
    expect(contracts).toEqual([]);
    expect(reviews[1].contract).toMatchObject({ id: judged.id, scan: 'not-scanned', deletedAt: expect.any(String) });
    const { url } = await owner.licenses.getContractLink(license.id, judged.id);
    expect(await bytesOf(await fetch(url))).toEqual(await bytesOf(file));
    expect(await refusedWith(owner.licenses.getContractLink(license.id, unseen.id))).toBe('404 not-found');
    expect((await owner.licenses.listEvents(license.id, { sortOrder: 'desc', count: 3 })).results).toMatchObject([
      { type: 'license.contract_removed', contractId: judged.id },
      { type: 'license.contract_removed', contractId: unseen.id },
      { type: 'license.reviewed', reviewId: reviews[1].id },
    ]);
  });

  test("another account's upload cannot be filed", async () => {
    const { owner, creator, license } = await dealIn(server, 'Contract');
    const { path } = await owner.files.upload(pdf());
    expect(await refusedField(creator.licenses.addContract(license.id, { name: 'Agreement', path }))).toBe('/path');
  });
});

describe('parties', () => {
  test('nobody licenses from themselves', async () => {
    const owner = await signUp(server);
    expect(await refusedWith(requestLicense(owner, await publish(server, owner)))).toBe('403 forbidden');
  });

  test('no person decides for both parties', async () => {
    const [admin, person] = [await foundStudio(server), await signUp(server)];
    const license = await requestLicense(person, await publish(server, admin));
    await submitPhase(person, license);
    const asStudio = await joinStudio(server, admin, 'admin', person);

    expect((await asStudio.licenses.get(license.id)).allowedActions).toEqual([]);
    expect(await refusedWith(asStudio.licenses.review(license.id, { phase: 'Prototype', outcome: 'Approved' }))).toBe(
      '403 forbidden',
    );
    expect((await admin.licenses.review(license.id, { phase: 'Prototype', outcome: 'Approved' })).phase).toBe(
      'Contract',
    );
  });
});
