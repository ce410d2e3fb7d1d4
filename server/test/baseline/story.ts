// Leaves a row in every table, through the API wherever it has a way.
import type { License } from '@licet/sdk';
import { DAY, iso, isoDate } from '../../src/platform/clock';
import { advance, product, publish, requestLicense, submit } from '../support/deals';
import { fileOf, picture } from '../support/files';
import { newBrowser, newClaims, type startIssuer } from '../support/issuer';
import { mailedToken } from '../support/mail';
import { zipOf } from '../support/media';
import { appointOperator, failedJob } from '../support/operator';
import { foundStudio, joinStudio, password, type Person, signIn, signUp, visitor } from '../support/people';
import { painting } from '../support/pictures';
import type { TestServer } from '../support/server';
import { letter } from '../support/takedowns';
import { append, startUpload } from '../support/tus';
import { turnOnTwoStep } from '../support/two-step';

export interface Stage {
  server: TestServer;
  issuer: Awaited<ReturnType<typeof startIssuer>>;
  /** Takes webhooks, and shows `copy` at /copy.jpg and on its front page. */
  site: string;
  original: Buffer;
  copy: Buffer;
}

async function openAccounts({ server, issuer }: Stage) {
  const [operator, owner] = [await appointOperator(server), await foundStudio(server, 'Atelier Über 龍')];
  await owner.organizations.setLogo(owner.accountId, { path: (await owner.files.upload(await picture())).path });

  // The long way, so that the password's hash is the server's own.
  const email = 'creator@example.test';
  await visitor(server).auth.register({ email, password, displayName: 'Test Creator 🎮' });
  await visitor(server).auth.verifyEmail({ token: await mailedToken(server, email) });
  const creator = await signIn(server, email);
  await creator.account.updateUsername({ username: 'test-creator' });
  await creator.notifications.setPreference('license-expired', { byMail: false });
  Object.assign(issuer.claims, newClaims(email));
  await newBrowser(server).signIn('oidc');

  const colleague = await joinStudio(server, owner, 'manager');
  const { secret, recoveryCodes } = await turnOnTwoStep(server, colleague);
  await operator.operator.updateFlags({ view_properties: true });
  await visitor(server).admission.joinWaitlist({ email: 'waiting@example.test' });
  await visitor(server).system.countVisit({ event: 'Session Start' });
  return { operator, owner, creator, twoStep: { email: colleague.email, secret, recoveryCode: recoveryCodes[0] } };
}

async function fillCatalogue({ server, original, copy }: Stage, owner: Person, creator: Person) {
  const property = await owner.properties.create({ name: 'Harbour' });
  const terms = await owner.terms.create({ name: 'House terms', content: { text: 'For evaluation only.' } });
  await owner.terms.revise(terms.id, { name: 'House terms', content: { text: 'For evaluation and prototypes.' } });
  await owner.terms.createPreset({ name: 'Games', terms: { useCases: ['Games'], revenue: 12.5 } });
  await owner.terms.setDefaults({ evaluationNeedsApproval: false });

  const listed = { visibility: 'Public', propertyId: property.id } as const;
  const named = { title: 'Café lantern 灯籠', labels: ['harbour'], externalId: 'ART-1', watermark: true };
  const asset = await submit(server, owner, fileOf(original, 'lantern.jpg'), { ...listed, ...named });
  const zip = fileOf(await zipOf({ 'notes.txt': 'Some notes' }), 'notes.zip');
  const archive = await submit(server, owner, zip, { ...listed, type: 'Dataset', terms: { tosId: terms.id } });
  const hidden = await publish(server, owner, { visibility: 'Private', title: 'Unannounced lantern' });
  await owner.holds.create(asset.id, { name: 'Elsewhere', useCases: ['Music'], exclusivity: 'Non-exclusive' });
  await submit(server, await signUp(server), fileOf(copy, 'taken.jpg'), { visibility: 'Public' });

  await creator.assets.like(asset.id);
  await creator.communities.follow('owner', owner.accountId);
  await creator.communities.follow('property', property.id);
  return { asset, archive, hidden };
}

async function tradeForAMonth({ server }: Stage, owner: Person, creator: Person, license: License, assetId: string) {
  const { id, projectId } = license;
  const trace = await product(server, creator, projectId);
  const report = (name: string, amount: number) => {
    const event = { occurredAt: iso(server.clock.now()), assetId, platform: 'Web', territory: 'DE' };
    const sale = { ...event, id: name, type: 'revenue', amount, currency: 'USD' } as const;
    return trace.report({ events: [sale, { ...event, id: `${name}-use`, type: 'usage', quantity: 3 }] });
  };
  server.advanceClock(2 * DAY);
  await report('sale-1', 100_000);
  await report('mistake', 7000);
  await creator.traceEvents.void({
    projectId,
    environment: 'Launch',
    selection: { ids: ['mistake'] },
    reason: 'A test run',
  });
  const sheet = fileOf(`date,amount,currency\n${isoDate(server.clock.now() - DAY)},50,USD`, 'sales.csv');
  await creator.revenueImports.create({ projectId, path: (await creator.files.upload(sheet)).path });

  const month = iso(server.clock.now()).slice(0, 7);
  server.advanceClock(28 * DAY);
  await server.settle();
  await creator.statements.confirm(id, { month });
  await owner.payments.record(id, { amount: 10_000, currency: 'USD', reference: 'Transfer 1' });
  const amendment = await creator.amendments.propose(id, { terms: { revenue: 25 } });
  await owner.amendments.accept(id, amendment.id, {});
  // The clock stands, so the sums of this one stay unfolded.
  await report('sale-2', 40_000);
  const [{ grant }] = (await trace.listGrants({ assetId: [assetId] })).results;
  return { traceKey: trace.key.credentials, grant: grant! };
}

export async function playStory(stage: Stage) {
  const { server, site } = stage;
  const { operator, owner, creator, twoStep } = await openAccounts(stage);
  const { asset, archive, hidden } = await fillCatalogue(stage, owner, creator);

  const requested = await requestLicense(creator, asset);
  await creator.licenses.changeSchedule(requested.id, { terms: { revenue: 20 } });
  const license = await advance(owner, creator, requested, 'Production');
  const location = await creator.locations.declare(license.id, { url: 'https://game.example.com' });
  await owner.locations.accept(license.id, location.id, {});
  const child = await publish(server, creator, { visibility: 'Private', parentAssetId: asset.id });
  await owner.derivatives.review((await creator.derivatives.request({ assetId: child.id })).id, {
    outcome: 'Approved',
  });
  const { traceKey, grant } = await tradeForAMonth(stage, owner, creator, license, asset.id);

  await owner.offers.create({ assetIds: [hidden.id], recipient: creator.accountId, message: 'A first look' });
  const revoked = await requestLicense(creator, hidden);
  await owner.licenses.setStatus(revoked.id, { status: 'Revoked', reason: 'Plans changed' });
  await creator.projects.setStatus(revoked.projectId, { status: 'Archived' });

  const watch = await owner.watches.create({ url: `${site}/` });
  await server.settle();
  const [finding] = (await owner.findings.list()).results;
  const takedown = await owner.takedowns.prepare(finding.id, letter);

  const { webhook, secret: webhookSecret } = await owner.webhooks.create({ name: 'Desk', url: `${site}/hook` });
  await owner.licenses.comment(license.id, { comment: 'Thank you.' });
  const { secret: apiKey } = await owner.apiKeys.create({ name: 'Catalogue', scopes: ['assets:read'] });
  await owner.organizations.invite(owner.accountId, { email: 'invited@example.test', role: 'viewer' });
  await operator.operator.setSeatLimit({ limit: 50 });
  await failedJob(server, 'files.erase', { keys: [] });
  await server.settle();

  const people = { operator, owner, creator };
  const ids = { asset, archive, hidden, child, license, revoked, finding, takedown, watch, webhook };
  return { people, made: ids, secrets: { password, twoStep, apiKey, traceKey, grant, webhookSecret } };
}

export type Story = Awaited<ReturnType<typeof playStory>>;

/** What the release after this one finds half done. None of it changes a recorded answer. */
export async function leaveWorkUndone({ server }: Stage, { people: { creator }, made: { asset, license } }: Story) {
  const newcomer = await signUp(server);
  await server.settle();
  await server.worker.stop();

  const { path } = await newcomer.files.upload(fileOf(await painting(2, 160, 120), 'sketch.jpg'));
  const input = { type: 'Image' as const, title: 'Sketch', newMedia: [{ path }], terms: { useCases: ['Games'] } };
  const idempotencyKey = 'a key from before the upgrade';
  const pending = await newcomer.assets.set(input, { idempotencyKey });
  const upload = await startUpload(newcomer, 8, 'halves.txt');
  await append(newcomer, upload.id, 0, Buffer.from('half'));
  const download = await creator.downloads.prepare({ projectId: license.projectId, assets: [asset.id] });
  await visitor(server).auth.requestPasswordReset({ email: newcomer.email });
  return {
    email: newcomer.email,
    input,
    idempotencyKey,
    assetId: pending.id,
    uploadId: upload.id,
    downloadId: download.id,
  };
}
