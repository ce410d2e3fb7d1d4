// Random parties take random steps against the real server. Whatever is refused or allowed, the rules must hold.
import { type Asset, type Hold, type License, LicetError, type GrantScope } from '@licet/sdk';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { DAY, isoDate } from '../src/platform/clock';
import { fileContract, publish, requestLicense, submitPhase } from './support/deals';
import { type Person, signUp } from './support/people';
import { useServer } from './support/server';

const server = useServer();

const STEPS = 450;
const COUNTRIES = ['US', 'JP'];
const only = (code: string) => [{ name: 'Worldwide', criteria: 'Includes' as const, values: [code] }];
const isLive = ({ status }: License) => status === 'Tentative' || status === 'Active';
const reaches = ({ territories: [row] }: GrantScope, code: string) =>
  !row || row.criteria === 'All' || row.values?.includes(code);

const ifAllowed = <Result>(call: PromiseLike<Result> | undefined) =>
  call?.then(
    (result) => ({ result }),
    (error) => {
      if (error instanceof LicetError && error.status < 500) return undefined;
      throw error;
    },
  );

test('no run of steps gives an unearned Active license, leaves a final state, leaks a file or grants exclusivity twice', async () => {
  const generator = xoroshiro128plus(5);
  const pick = <Item>(items: readonly Item[]) => items[uniformInt(generator, 0, items.length - 1)];
  const [owner, stranger] = [await signUp(server), await signUp(server)];
  const creators = [await signUp(server), await signUp(server)];
  const assets: Asset[] = [];
  for (const terms of [{ exclusivity: 'Exclusive' as const }, {}, {}, { evaluationNeedsApproval: true }])
    assets.push(await publish(server, owner, { terms }));

  // In order of creation, since ids and equal times would order them differently in each run.
  const known = new Map<string, License>();
  const creatorOf = (license: License) => creators.find(({ accountId }) => accountId === license.licensee.id)!;
  const someTerms = () =>
    pick([
      { exclusivity: 'Exclusive' as const },
      { exclusivity: 'Exclusive' as const, territories: only(pick(COUNTRIES)) },
      { territories: only(pick(COUNTRIES)) },
      { termOfContractInMonths: pick([1, 3, 24]) },
    ]);
  const proposal = ({ openAmendment }: License) => openAmendment?.id ?? 'none';

  const holds = new Map<string, Hold>();
  const inDays = (days: number) => isoDate(server.clock.now() + days * DAY);
  const someHold = () => ({
    name: 'Elsewhere',
    exclusivity: pick(['Exclusive', 'Exclusive', 'Non-exclusive'] as const),
    territories: only(pick(COUNTRIES)),
    ...pick([
      { startsOn: inDays(0), endsOn: inDays(20) },
      { startsOn: inDays(420), endsOn: inDays(520) },
    ]),
  });
  const keep = (hold: Hold) => holds.set(hold.id, hold);
  const anyHold = () => pick([...holds.values()].length > 0 ? [...holds.values()] : [{ id: 'none', assetId: 'none' }]);

  const moves: Record<string, (who: Person, license: License) => PromiseLike<unknown>> = {
    submit: submitPhase,
    file: (who, { id }) => fileContract(who, id),
    approve: (who, { id, phase }) => who.licenses.review(id, { phase, outcome: 'Approved' }),
    deny: (who, { id, phase }) => who.licenses.review(id, { phase, outcome: 'Denied' }),
    skip: (who, { id }) => who.licenses.review(id, { phase: 'Development', outcome: 'Approved' }),
    add: (who, { id }) => who.licenses.addAsset(id, pick(assets).id),
    remove: (who, { id }) => who.licenses.removeAsset(id, pick(assets).id),
    async admit(who, { id, assets: held }) {
      const waiting = assets.find((asset) => held.some((row) => row.assetId === asset.id && row.status === 'Pending'));
      return who.licenses.reviewAsset(id, (waiting ?? assets[0]).id, { outcome: 'Approved' });
    },
    revokeAsset: (who, { id }) => who.licenses.revokeAsset(id, pick(assets).id, {}),
    schedule: (who, { id }) => who.licenses.changeSchedule(id, { terms: someTerms() }),
    agree: (who, { id, revision }) => who.licenses.acceptSchedule(id, { revision }),
    extend: (who, { id }) => who.licenses.extend(id, { days: 30 }),
    amend: (who, { id }) =>
      who.amendments.propose(id, pick([{ terms: someTerms() }, { addAssetIds: [pick(assets).id] }])),
    succeed: (who, { id }) => who.amendments.propose(id, { kind: 'Successor' }),
    accept: (who, license) => who.amendments.accept(license.id, proposal(license), {}),
    decline: (who, license) => who.amendments.decline(license.id, proposal(license), {}),
    hold: (who) => who.holds.create(pick(assets).id, someHold()).then(keep),
    rehold(who) {
      const { id, assetId } = anyHold();
      return who.holds.update(assetId, id, someHold()).then(keep);
    },
    release(who) {
      const { id, assetId } = anyHold();
      return who.holds.release(assetId, id).then(() => holds.delete(id));
    },
    end: (who, { id }) => who.licenses.setStatus(id, { status: pick(['Revoked', 'Cancelled'] as const) }),
  };

  /** Blind steps rarely get far, so every other one is what a willing party would do next. */
  function nextStep(license: License): [Person, string] {
    const creator = creatorOf(license);
    if (license.openAmendment) return [license.openAmendment.party === 'Licensor' ? creator : owner, 'accept'];
    if (!isLive(license)) return [creator, 'succeed'];
    if (license.assets.some(({ status }) => status === 'Pending')) return [owner, 'admit'];
    if (license.awaitingLicensee) return [creator, 'agree'];
    if (license.status === 'Active') return [creator, 'amend'];
    return license.reviewState === 'Submitted' ? [owner, 'approve'] : [creator, 'submit'];
  }

  const approvalsOf = (license: License): string[] => [
    ...(license.predecessorId ? approvalsOf(known.get(license.predecessorId)!) : []),
    ...license.reviews.filter(({ outcome }) => outcome === 'Approved').map(({ phase }) => phase),
  ];

  async function look(id: string) {
    const [before, license] = [known.get(id), await owner.licenses.get(id)];
    known.set(id, license);
    if (before && !isLive(before)) expect([license.status, license.phase]).toEqual([before.status, before.phase]);
    const phases = ['Prototype', 'Contract', 'Development', 'Production'];
    expect([...approvalsOf(license), license.phase]).toEqual(phases.slice(0, phases.indexOf(license.phase) + 1));
    if (license.status === 'Active') expect(approvalsOf(license)).toHaveLength(3);

    const asset = pick(assets);
    const isEntitled =
      isLive(license) && license.assets.some((row) => row.assetId === asset.id && row.status === 'Approved');
    const link = await ifAllowed(creatorOf(license).files.getLicensedMediaLink(id, asset.media[0].id));
    expect(link !== undefined).toBe(isEntitled);
    if (license.successorId && !known.has(license.successorId)) await look(license.successorId);
  }

  function expectNoOverlap() {
    const running = [...known.values()].filter((license) => isLive(license) && license.termStartsAt);
    const now = server.clock.now();
    const grants = [
      ...running.flatMap(({ assets: held, expiresAt }) =>
        held
          .filter(({ status }) => status === 'Approved')
          .map(({ assetId, scope }) => ({ assetId, scope, from: now, until: Date.parse(expiresAt) })),
      ),
      ...[...holds.values()].map((hold) => ({
        assetId: hold.assetId,
        scope: hold,
        from: Math.max(now, Date.parse(hold.startsOn)),
        until: Date.parse(hold.endsOn!) + DAY,
      })),
    ];
    // Where two periods overlap, they do so at the start of one.
    for (const { assetId, from: moment } of grants) {
      const then = grants.filter((grant) => grant.assetId === assetId && grant.from <= moment && moment < grant.until);
      for (const code of COUNTRIES) {
        const there = then.filter(({ scope }) => reaches(scope, code));
        if (there.some(({ scope }) => scope.exclusivity === 'Exclusive')) expect(there).toHaveLength(1);
      }
    }
  }

  const succeeded = new Set<string>();
  for (let step = 1; step <= STEPS; step++) {
    if (step % 75 === 0) {
      // No sum of these ends within the few days by which months differ, so the run is the same on any date.
      server.advanceClock(pick([50, 100, 100, 400]) * DAY);
      await server.settle();
      for (const id of [...known.keys()]) await look(id);
    }
    const open = [...known.values()].filter(
      (license) => isLive(license) || license.allowedActions.includes('proposeSuccessor') || license.openAmendment,
    );
    if (open.length < 5) {
      await look((await requestLicense(pick(creators), pick(assets))).id);
      continue;
    }
    const license = pick(step % 7 === 0 ? [...known.values()] : open);
    const [who, move] =
      step % 2 === 0
        ? nextStep(license)
        : [pick([owner, owner, creatorOf(license), creatorOf(license), stranger]), pick(Object.keys(moves))];
    const outcome = await ifAllowed(moves[move](who, license));
    if (outcome) succeeded.add(move);
    await look(license.id);
    if (who === stranger) expect(known.get(license.id)?.revision).toBe(license.revision);
    expectNoOverlap();
  }

  // The run proves little unless it got everywhere.
  const licenses = [...known.values()];
  expect([...succeeded]).toEqual(
    expect.arrayContaining([
      'approve',
      'schedule',
      'amend',
      'succeed',
      'accept',
      'admit',
      'end',
      'hold',
      'rehold',
      'release',
    ]),
  );
  expect(licenses.map(({ status }) => status)).toEqual(expect.arrayContaining(['Active', 'Expired']));
  expect(licenses.some(({ predecessorId }) => predecessorId)).toBe(true);
});
