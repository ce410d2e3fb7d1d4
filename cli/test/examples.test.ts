import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Phase } from '@licet/sdk';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.mjs';
import { samplePdf, samplePng } from '../../sdk/examples/sample-files';
import {
  advance,
  dealIn,
  fileContract,
  product,
  publish,
  requestLicense,
  submitPhase,
} from '../../server/test/support/deals';
import { password, signUp, type Person } from '../../server/test/support/people';
import { launchedDeal, nextYear, statementsOf } from '../../server/test/support/royalties';
import { useServer } from '../../server/test/support/server';
import { describeCommands, isBulk, readExample } from './command-tree';
import { runInProcess } from './in-process';
import { folderWith, runBash } from './support';

const server = useServer();

it('takes a deal from upload to revocation with the script of the guide', async () => {
  const [guide] = (await readFile(fromRoot('docs/cli.md'), 'utf8')).split('\n## Commands\n');
  const script = [...guide.matchAll(/^```sh\n([^]*?)^```/gm)].map(([, block]) => block).join('');
  const [studio, creator] = [await signUp(server), await signUp(server)];
  const files = { 'harbour.png': samplePng(), 'contract.pdf': samplePdf('Agreement'), 'password.txt': `${password}\n` };
  const folder = await folderWith(files);

  const env = { URL: server.origin, STUDIO: studio.email, CREATOR: creator.email };
  const { stdout, ...ending } = await runBash(`set -euo pipefail\n${script}`, folder, env);
  expect(ending).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(
    /is Active, in Production[^]* production [^]*1 accepted[^]* 2000\.00 USD[^]* none +license-revoked/,
  );
  const saved = async (name: string) => new Uint8Array(await readFile(path.join(folder, name)));
  expect(await saved('evaluation/harbour.png')).toEqual(new Uint8Array(files['harbour.png']));
  expect(await saved('received.pdf')).toEqual(new Uint8Array(files['contract.pdf']));
});

/** Who runs an example, and the variables and files that it names. */
interface Scene {
  person: Person;
  env: Record<string, string | undefined>;
  files?: Record<string, string | Uint8Array>;
}

const WORDY = { title: 'The harbour at dusk, seen from the old lighthouse 夜景の港と灯台 🐉' };

const cast = () => dealIn(server, 'Prototype', WORDY);
let regulars: ReturnType<typeof cast> | undefined;

/** Publishing is slow, so deals share their people and asset, unless the example would spoil those for the next. */
async function deal(phase: Phase, party: 'owner' | 'creator', spoils = false) {
  const { owner, creator, asset, license: first } = await (spoils ? cast() : (regulars ??= cast()));
  const license = await advance(owner, creator, spoils ? first : await requestLicense(creator, asset), phase);
  const made = { owner, creator, asset, license, projectId: license.projectId };
  return { ...made, person: made[party], env: { ASSET: asset.id, LICENSE: license.id, PROJECT: license.projectId } };
}

const SPOILING = /^(assets (update|archive|restore)|holds (create|update|release)|licenses revoke)/;

type Deal = Awaited<ReturnType<typeof deal>>;

/** A new deal, and whatever else the example needs on it. */
const fresh =
  (phase: Phase, party: 'owner' | 'creator', prepare?: (made: Deal) => Promise<Scene['env'] | void>) =>
  async (name: string): Promise<Scene> => {
    const made = await deal(phase, party, SPOILING.test(name));
    return { person: made.person, env: { ...made.env, ...(await prepare?.(made)) } };
  };

/** A launched deal with a month to confirm, a statement and a payment. The examples that harm no other share it. */
async function launch() {
  const { sale, jumpTo, month } = nextYear(server);
  const { owner, creator, asset, license, trace, report } = await launchedDeal(server);
  const january = sale('01-15T13:00', 1_000_000);
  await report(january);
  jumpTo('02-02');
  await creator.statements.confirm(license.id, { month: month('01') });
  await owner.payments.record(license.id, { amount: 5000, currency: 'USD' });
  await owner.holds.create(asset.id, { name: 'A board game', useCases: ['Apps'], exclusivity: 'Non-exclusive' });
  await server.settle();
  const { registry, signer } = await owner.ledger.get();
  const { hash } = await owner.licenses.getCertificate(license.id);
  const pdf = await owner.files.downloadBlob(await owner.ledger.getCertificateLink(hash, { format: 'pdf' }));
  const env = {
    ...{ ASSET: asset.id, LICENSE: license.id, PROJECT: license.projectId, KEY: trace.key.id },
    ...{ MONTH: month('01'), STATEMENT: (await statementsOf(owner, license))[0].id, EMAIL: owner.email },
    ...{ RPC: server.services.chain.rpcUrl, REGISTRY: registry, SIGNER: signer },
    LICET_CLIENT_ID: trace.key.credentials.clientId,
    LICET_CLIENT_SECRET: trace.key.credentials.clientSecret,
  };
  const files = {
    'received.pdf': new Uint8Array(await pdf.arrayBuffer()),
    'events.json': JSON.stringify([january]),
    'march.csv': `Date,Amount,Net,Currency\n${month('02')}-01,12.50,10.00,EUR\n`,
  };
  return { owner, creator, env, files };
}

let launched: ReturnType<typeof launch> | undefined;
const shared = (party: 'owner' | 'creator') => async (): Promise<Scene> => {
  const world = await (launched ??= launch());
  return { ...world, person: world[party] };
};

const proposal = async ({ creator, license }: Deal) => ({
  AMENDMENT: (await creator.amendments.propose(license.id, { terms: { termOfContractInMonths: 24 } })).id,
});
const location = async ({ creator, license }: Deal) => ({
  LOCATION: (await creator.locations.declare(license.id, { url: 'example.com/games/lantern-quest' })).id,
});
const hold = async ({ owner, asset }: Deal) => ({ HOLD: (await owner.holds.create(asset.id, { name: 'A film' })).id });
const offer = async ({ owner, creator, asset }: Deal) => {
  const recipient = creator.accountId;
  return { RECIPIENT: recipient, OFFER: (await owner.offers.create({ assetIds: [asset.id], recipient })).id };
};
const derivative = async ({ creator, asset }: Deal) => ({
  ASSET: (await publish(server, creator, { visibility: 'Private', parentAssetId: asset.id })).id,
});
const derivativeRequest = async (made: Deal) => ({
  REQUEST: (await made.creator.derivatives.request({ assetId: (await derivative(made)).ASSET })).id,
});
const key = async ({ creator, projectId }: Deal) => (await product(server, creator, projectId)).key.id;

/** The first that matches the command's name sets its scene. */
const scenes: [RegExp, (name: string) => Promise<Scene>][] = [
  [
    /^assets restore/,
    fresh('Prototype', 'owner', async ({ owner, asset }) => void (await owner.assets.archive(asset.id))),
  ],
  [/^(assets (update|archive)|holds create|licenses (revoke|schedule$|extend))/, fresh('Prototype', 'owner')],
  [/^(projects (link|unlink)|keys create|licenses (request|submit|cancel))/, fresh('Prototype', 'creator')],
  [/^licenses review/, fresh('Prototype', 'owner', ({ creator, license }) => submitPhase(creator, license))],
  [
    /^licenses (contracts (upload|withdraw)|schedule-a)/,
    fresh('Contract', 'creator', async ({ creator, license }) => ({
      CONTRACT: (await fileContract(creator, license.id)).id,
    })),
  ],
  [/^licenses locations (declare|withdraw)/, fresh('Prototype', 'creator', location)],
  [/^licenses locations/, fresh('Prototype', 'owner', location)],
  [/^licenses amendments propose/, fresh('Development', 'creator')],
  [/^licenses amendments withdraw/, fresh('Development', 'creator', proposal)],
  [/^licenses amendments/, fresh('Development', 'owner', proposal)],
  [
    /^licenses payments reverse/,
    fresh('Production', 'owner', async ({ owner, license }) => ({
      PAYMENT: (await owner.payments.record(license.id, { amount: 5000, currency: 'USD' })).id,
    })),
  ],
  [/^holds (update|release)/, fresh('Prototype', 'owner', hold)],
  [
    /^offers claim/,
    async () => {
      const { person, owner, asset } = await deal('Prototype', 'creator');
      return {
        person,
        env: {},
        files: { 'link.txt': `${(await owner.offers.create({ assetIds: [asset.id] })).link}\r\n` },
      };
    },
  ],
  [/^offers decline/, fresh('Prototype', 'creator', offer)],
  [/^offers/, fresh('Prototype', 'owner', offer)],
  [/^derivatives request/, fresh('Prototype', 'creator', derivative)],
  [/^derivatives withdraw/, fresh('Prototype', 'creator', derivativeRequest)],
  [/^derivatives/, fresh('Prototype', 'owner', derivativeRequest)],
  [/^keys (rotate|disable)/, fresh('Prototype', 'creator', async (made) => ({ KEY: await key(made) }))],
  [
    /^keys enable/,
    fresh('Prototype', 'creator', async (made) => ({
      KEY: (await made.creator.traceKeys.disable(await key(made))).id,
    })),
  ],
  [
    /^trace void/,
    fresh('Prototype', 'creator', async ({ creator, projectId }) => {
      const occurredAt = new Date(server.clock.now()).toISOString();
      await (
        await product(server, creator, projectId)
      ).report({ events: [{ id: 'order-1841', type: 'usage', occurredAt }] });
    }),
  ],
  [/^(projects|keys|trace|licenses (download|statements confirm))/, shared('creator')],
  [/^/, shared('owner')],
];

const examples = describeCommands()
  // Those of `match` need a server that has it switched on, so match.test.ts runs them. `switch` needs a
  // saved login, as session.test.ts has.
  .filter(({ name, command }) => command.commands.length === 0 && !isBulk(name) && !['match', 'switch'].includes(name))
  .flatMap(({ name, command, examples }) =>
    examples.map((example) => ({ name, example, hasYes: command.options.some(({ long }) => long === '--yes') })),
  );

describe.each(examples)('$example', ({ name, example, hasYes }) => {
  const asks = hasYes && !example.includes('--deny');

  async function stage() {
    const { person, env, files } = await scenes.find(([pattern]) => pattern.test(name))![1](name);
    const cwd = await folderWith({ 'contract.pdf': samplePdf('Agreement'), 'password.txt': password, ...files });
    // The call renews a token that a jump in time has expired.
    await person.account.get();
    const given: Scene['env'] = { ...env, URL: server.origin, LICET_URL: server.origin, LICET_TOKEN: person.token() };
    const { args, inputFile } = readExample(example, (variable) => given[variable] ?? expect.fail(`No $${variable}`));
    return { args, cwd, env: given, input: inputFile && (await readFile(path.join(cwd, inputFile), 'utf8')) };
  }

  it('prints one JSON value for a script, which must say --yes to what cannot be undone', async () => {
    const { args, ...staged } = await stage();
    // One example signs in by answering questions.
    const isInteractive = name === 'login' && !staged.input;
    const surroundings = isInteractive
      ? { ...staged, columns: 80, answers: [`${staged.env.EMAIL}`, password] }
      : staged;
    if (asks) {
      const refused = await runInProcess([...args, '--json'], surroundings);
      expect([refused.code, JSON.parse(refused.stdout).error.message]).toEqual([2, expect.stringContaining('--yes')]);
    }
    const { code, stdout, stderr } = await runInProcess([...args, '--json', ...(asks ? ['--yes'] : [])], surroundings);
    expect(code, stderr).toBe(0);
    expect(JSON.parse(stdout)).toBeTypeOf('object');
    expect(stderr).not.toContain('\r\u001b[K');
  });

  it('fits a terminal, where it asks before what cannot be undone', async () => {
    const { args, ...rest } = await stage();
    const surroundings = { ...rest, columns: 80 };
    const answers = asks ? ['y'] : [`${rest.env.EMAIL}`, password];
    if (asks) expect((await runInProcess(args, { ...surroundings, answers: ['n'] })).code).toBe(1);
    const { code, stdout, stderr } = await runInProcess(args, { ...surroundings, answers });
    expect(code, stderr).toBe(0);
    expect(stdout).not.toMatch(/undefined|\[object|NaN/);
    const rows = stdout.split('\n').filter((line) => /\S {2}/.test(line) && !/\S{40}/.test(line));
    expect(rows.filter((row) => stringWidth(row) > 80)).toEqual([]);
  });
});
