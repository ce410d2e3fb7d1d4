// Gives each sale its event id, and finds out whether that is counted already.
import { forEachInSlices, mapInSlices } from '../../../../common/slices';
import { DAY, MINUTE } from '../../platform/clock';
import { inBatches, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';
import type { EventStream, TraceEventRow } from '../../platform/database/tables/trace-events';
import { sha256 } from '../../platform/ids';
import { truncate } from '../../platform/text';
import type { Sale } from './read-sales';

export interface Match {
  id: string;
  state: 'new' | 'counted' | 'conflict' | 'repeated' | 'voided';
}

const COMPARED = ['occurred_at', 'amount', 'currency', 'asset_id', 'platform', 'territory', 'import_id'] as const;

type Known = Pick<TraceEventRow, 'id' | 'voided_in' | (typeof COMPARED)[number]>;

export async function matchSales(db: Queryable, stream: EventStream, sales: Sale[]): Promise<Map<Sale, Match>> {
  const matches = new Map<Sale, Match>();
  const claimed = new Map<string, Sale>();
  let waiting = await restoreZeros(db, stream, await withIds(sales));

  // A voided event keeps its id, so a row that replaces it tries `id~2`, then `id~3`.
  for (let turn = 1; waiting.length > 0; turn++) {
    const known = await loadKnown(
      db,
      stream,
      waiting.map(({ id }) => idInTurn(id, turn)),
    );
    const singledOut = await voidsByIds(
      db,
      stream,
      unique([...known.values()].flatMap(({ voided_in }) => voided_in ?? [])),
    );
    const later: Claim[] = [];
    await forEachInSlices(waiting, ({ sale, id: firstId }) => {
      const id = idInTurn(firstId, turn);
      const [event, twin] = [known.get(id), claimed.get(id)];
      if (twin) {
        matches.set(sale, { id, state: contentOf(twin) === contentOf(sale) ? 'counted' : 'repeated' });
      } else if (!event) {
        claimed.set(id, sale);
        matches.set(sale, { id, state: 'new' });
      } else if (event.voided_in === null) {
        matches.set(sale, { id, state: describes(sale, event) ? 'counted' : 'conflict' });
      } else if (singledOut.has(event.voided_in) && describes(sale, event)) {
        // Someone picked this very sale as a mistake. Sending its file again must not bring it back.
        matches.set(sale, { id, state: 'voided' });
      } else {
        later.push({ sale, id: firstId });
      }
    });
    waiting = later;
  }
  return matches;
}

interface Claim {
  sale: Sale;
  id: string;
}

/** To the minute, since Excel drops the seconds when it saves. Stored ids depend on this, so it can never change. */
function contentOf({ moment, amount, currency, assetId, platform, territory }: Sale): string {
  const minute = Math.floor(moment.start / MINUTE);
  return JSON.stringify([minute, amount, currency, assetId, platform?.toLowerCase(), territory]);
}

/** A row without an id is known by its content, and by how many like it came before in its file. */
function withIds(sales: Sale[]): Promise<Claim[]> {
  const seen = new Map<string, number>();
  return mapInSlices(sales, (sale) => {
    if (sale.id !== undefined) return { sale, id: sale.id };
    const hash = sha256(contentOf(sale)).slice(0, 20);
    const count = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, count);
    return { sale, id: `row-${hash}-${count}` };
  });
}

function idInTurn(id: string, turn: number): string {
  if (turn === 1) return id;
  return `${id.length <= 120 ? id : truncate(id, 100) + sha256(id).slice(0, 20)}~${turn}`;
}

/** Excel saves the id 00123 as 123. Where the longer id holds the same sale, it is the row's real one. */
async function restoreZeros(db: Queryable, stream: EventStream, claims: Claim[]): Promise<Claim[]> {
  const isNumber = (id: string): boolean => /^\d+$/.test(id);
  const numbers = claims.map(({ id }) => id).filter(isNumber);
  if (numbers.length === 0) return claims;
  const padded = db('trace_events').where(stream).where('id', '>=', '0').where('id', '<', '1').orderBy('id');
  const widths = unique((await padded.limit(1000).pluck('id')).filter(isNumber).map((id) => id.length)).slice(0, 3);
  const spellings = (id: string): string[] => widths.map((width) => id.padStart(width, '0'));
  const known = await loadKnown(db, stream, numbers.flatMap(spellings));
  return mapInSlices(claims, ({ sale, id }) => {
    const events = isNumber(id) ? spellings(id).flatMap((spelling) => known.get(spelling) ?? []) : [];
    return { sale, id: events.find((event) => describes(sale, event))?.id ?? id };
  });
}

async function loadKnown(db: Queryable, stream: EventStream, ids: string[]): Promise<Map<string, Known>> {
  const known = new Map<string, Known>();
  for (const batch of inBatches(unique(ids), 1000)) {
    const events = db('trace_events').where(stream).whereIn('id', batch);
    for (const event of await events.select<Known[]>('id', 'voided_in', ...COMPARED)) known.set(event.id, event);
  }
  return known;
}

/** Those of the revisions whose void named its events one by one. */
async function voidsByIds(db: Queryable, stream: EventStream, revisions: number[]): Promise<Set<number>> {
  const rows = await db('trace_voids').where(stream).whereIn('revision', revisions).select('revision', 'selection');
  return new Set(rows.filter(({ selection }) => fromJson(selection).ids).map(({ revision }) => revision));
}

/** A store's file often says less than the API was told, such as a day without its time. Only what both say must agree. */
function describes({ moment, ...sale }: Sale, event: Known): boolean {
  const agree = (ours: string | undefined, theirs: string | null): boolean =>
    ours === undefined || theirs === null || ours.toLowerCase() === theirs.toLowerCase();
  const isWithin = event.occurred_at >= moment.start && event.occurred_at < moment.start + moment.lengthMs;
  // An earlier file may have been the less exact one.
  const isSameDay = event.import_id !== null && Math.floor(event.occurred_at / DAY) === Math.floor(moment.start / DAY);
  return (
    (isWithin || isSameDay) &&
    sale.amount === event.amount &&
    sale.currency === event.currency &&
    agree(sale.assetId, event.asset_id) &&
    agree(sale.platform, event.platform) &&
    agree(sale.territory, event.territory)
  );
}
