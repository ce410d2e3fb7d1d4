import { authorize, may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso, isoDate } from '../../platform/clock';
import { unique } from '../../platform/collections';
import { fromJson, toJson } from '../../platform/database/json';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { HoldRow } from '../../platform/database/tables/grants';
import type { EventData } from '../../platform/events/catalogue';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { readPage } from '../../platform/pagination';
import { found, invalidField, Problem } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { readSharedTerms } from '../assets/asset-terms';
import { findAsset, lockAsset } from '../assets/load';
import { assertNoConflict, grantOfHold, loadRunningHolds } from '../licenses/availability';
import { listUseCases, matchUseCase } from '../terms/use-cases';

const MAX_HOLDS = 100;

type Terms = Pick<HoldRow, 'name' | 'use_cases' | 'scope' | 'starts_on' | 'ends_on' | 'updated_at'>;

export const listHolds: Handler<'listHolds'> = async (request) => {
  const { db, actor, path, query } = request;
  const asset = await findAsset(request, path.id);
  authorize(actor, 'asset.listHolds', asset);
  const order = { table: 'holds', column: 'starts_on', direction: 'desc' } as const;
  const page = await readPage<HoldRow>(db, db('holds').where({ asset_id: asset.id }), order, query);
  return { ...page, results: page.results.map((hold) => presentHold(request, asset, hold)) };
};

export const createHold: Handler<'createHold'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const asset = await lockForHolds(change, path.id);
    const terms = await readTerms(change, asset, body);
    const hold: HoldRow = { id: newId(), asset_id: asset.id, ...terms, created_by: actor.userId, created_at: now };
    await assertFits(change, asset, hold);

    await db('holds').insert(hold);
    await announce(change, 'hold.created', asset, hold);
    return presentHold(change, asset, hold);
  });

export const updateHold: Handler<'updateHold'> = (request) =>
  transact(request, async (change) => {
    const { db, path, body } = change;
    const asset = await lockForHolds(change, path.id);
    const current = found(await db('holds').where({ id: path.holdId, asset_id: asset.id }).first(), 'hold');
    const terms = await readTerms(change, asset, body, current);
    const hold = { ...current, ...terms };
    await assertFits(change, asset, hold);

    await db('holds').where({ id: hold.id }).update(terms);
    await announce(change, 'hold.updated', asset, hold);
    return presentHold(change, asset, hold);
  });

export const releaseHold: Handler<'releaseHold'> = (request) =>
  transact(request, async (change) => {
    const { db, path } = change;
    const asset = await lockForHolds(change, path.id);
    const hold = found(await db('holds').where({ id: path.holdId, asset_id: asset.id }).first(), 'hold');
    await db('holds').where({ id: hold.id }).delete();
    await announce(change, 'hold.released', asset, hold);
  });

async function lockForHolds(change: Change<Context>, assetId: string): Promise<AssetRow> {
  const asset = await lockAsset(change, assetId);
  authorize(change.actor, 'asset.hold', asset);
  return asset;
}

async function readTerms(
  { db, now }: Change<Context>,
  asset: AssetRow,
  typed: Schema<'HoldInput'>,
  current?: HoldRow,
): Promise<Terms> {
  const today = isoDate(now);
  const { exclusivity = 'Exclusive', platforms = [], territories = [], endsOn = null } = typed;
  const startsOn = typed.startsOn ?? current?.starts_on ?? today;
  if (endsOn && endsOn < today) throw invalidField('/endsOn', `The last day, ${endsOn}, has passed.`);
  if (endsOn && endsOn < startsOn) throw invalidField('/endsOn', 'The hold ends before it starts.');

  // A use case that the operator has taken off the list can still be held.
  const kept = [...fromJson(asset.terms).useCases, ...(current ? fromJson(current.use_cases) : [])];
  const known = unique([...kept, ...(await listUseCases(db))]);
  const useCases = (typed.useCases ?? []).map((name, index) => matchUseCase(known, name, `/useCases/${index}`));
  return {
    name: trimmedText(typed.name, '/name', 1),
    use_cases: toJson(unique(useCases)),
    scope: toJson({ exclusivity, ...readSharedTerms({ platforms, territories }, '') }),
    starts_on: startsOn,
    ends_on: endsOn,
    updated_at: now,
  };
}

async function assertFits(change: Change<Context>, asset: AssetRow, hold: HoldRow): Promise<void> {
  const others = (await loadRunningHolds(change.db, [asset.id], change.now)).filter(({ id }) => id !== hold.id);
  if (others.length >= MAX_HOLDS)
    throw new Problem('limit-reached', `An asset has up to ${MAX_HOLDS} holds that have not ended.`);
  await assertNoConflict(change, [{ ...grantOfHold(hold), title: asset.title }]);
}

function announce(
  change: Change<Context>,
  type: 'hold.created' | 'hold.updated' | 'hold.released',
  asset: AssetRow,
  hold: HoldRow,
): Promise<void> {
  return recordEvent(change, { type, subjectId: hold.id, audience: [asset.owner_id], data: describe(hold) });
}

function describe(hold: HoldRow): EventData['hold.created'] {
  return {
    assetId: hold.asset_id,
    name: hold.name,
    useCases: fromJson(hold.use_cases),
    ...fromJson(hold.scope),
    startsOn: hold.starts_on,
    endsOn: hold.ends_on ?? undefined,
  };
}

function presentHold({ actor, clock }: Context, asset: AssetRow, hold: HoldRow): Schema<'Hold'> {
  return {
    id: hold.id,
    ...describe(hold),
    hasEnded: grantOfHold(hold).until <= clock.now(),
    createdAt: iso(hold.created_at),
    updatedAt: iso(hold.updated_at),
    allowedActions: may(actor, 'asset.hold', asset) ? ['edit', 'release'] : [],
  };
}
