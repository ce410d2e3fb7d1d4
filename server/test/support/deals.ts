import { type Asset, type AssetInput, createLicet, type TraceEnvironment, type License, type Phase } from '@licet/sdk';
import { pdf, picture } from './files';
import { type Person, signUp, visitor } from './people';
import type { TestServer } from './server';

/** Uploads the file as a new Image, and returns the asset as the pipeline left it. */
export async function submit(server: TestServer, owner: Person, file: File, input: AssetInput = {}): Promise<Asset> {
  const { path } = await owner.files.upload(file);
  const { id } = await owner.assets.set({
    type: 'Image',
    title: 'Test picture',
    newMedia: [{ path }],
    ...input,
    terms: { useCases: ['Games'], ...input.terms },
  });
  await server.settle();
  return owner.assets.get(id);
}

export async function publish(server: TestServer, owner: Person, input: AssetInput = {}): Promise<Asset> {
  return submit(server, owner, await picture(), { visibility: 'Public', ...input });
}

/** A license in Prototype that holds the asset, on a new project unless one is given. */
export async function requestLicense(creator: Person, asset: Asset, projectId?: string): Promise<License> {
  const project = projectId ?? (await creator.projects.create({ name: 'Test project', useCase: 'Games' })).id;
  const { id } = await creator.licenses.create({ project, licensor: asset.owner.id });
  await creator.licenses.acceptTerms(id, 'default');
  return creator.licenses.addAsset(id, asset.id);
}

export async function fileContract(creator: Person, licenseId: string, file = pdf()) {
  const { path } = await creator.files.upload(file);
  return creator.licenses.addContract(licenseId, { name: 'Signed agreement', path });
}

/** Submits what the license's current phase needs. */
export async function submitPhase(creator: Person, { id, projectId, phase }: License) {
  if (phase === 'Contract') await fileContract(creator, id);
  else if (phase !== 'Production')
    await creator.projects.addLink(projectId, { type: phase, url: `https://example.com/${phase}` });
}

export async function advance(owner: Person, creator: Person, from: License, to: Phase): Promise<License> {
  let license = from;
  while (license.phase !== to) {
    await submitPhase(creator, license);
    license = await owner.licenses.review(license.id, { phase: license.phase, outcome: 'Approved' });
  }
  return license;
}

/** Two new accounts with one asset and one license between them, in the given phase. */
export async function dealIn(server: TestServer, phase: Phase, input: AssetInput = {}) {
  const [owner, creator] = await Promise.all([signUp(server, 'Test Owner'), signUp(server, 'Test Creator')]);
  const asset = await publish(server, owner, input);
  const license = await advance(owner, creator, await requestLicense(creator, asset), phase);
  return { owner, creator, asset, license, projectId: license.projectId, mediaId: asset.media[0].id };
}

/** A creator's product: a client with a token for a new trace key. */
export async function product(
  server: TestServer,
  creator: Person,
  projectId: string,
  environment: TraceEnvironment = 'Launch',
) {
  const key = await creator.traceKeys.create({ projectId, environment });
  const { clientId: client_id, clientSecret: client_secret } = key.credentials;
  const trade = async () =>
    (await visitor(server).trace.createToken({ grant_type: 'client_credentials', client_id, client_secret }))
      .access_token;
  let token = await trade();
  const client = createLicet({
    baseUrl: server.origin,
    token: () => token,
    refreshToken: async () => (token = await trade()),
    maxRetries: 0,
  });
  return { ...client.trace, key, accessToken: token };
}
