import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { DAY } from '../../platform/clock';
import { byId } from '../../platform/collections';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { invalidField, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { eraseFindings } from './erase';
import { type Captured, evidenceOf, withEvidence } from './evidence';
import { type Finding, findFinding, findingsAt, lockFinding, lockFindings } from './load';
import {
  type Details,
  enter,
  inThousandths,
  movedTo,
  type NamedAsset,
  names,
  withAssetList,
  withDetails,
} from './merge';
import { NOT_AN_ADDRESS, placeKey, readPageAddress } from './place';
import { presentFinding } from './present';
import { eventOf, saveFindings } from './save';
import { captureUpload } from './uploaded-evidence';

type Input = Schema<'FindingChanges'>;

export const createFinding: Handler<'createFinding'> = async (request) => {
  const { actor, body } = request;
  const owner_id = actor.accountId;
  authorize(actor, 'finding.edit', { owner_id });
  const url = readUrl(body.url);
  const origin = {
    owner_id,
    url,
    place_key: placeKey(owner_id, url),
    source: actor.apiKeyId ? 'Api' : 'Manual',
  } as const;
  const captured = await captureUpload(request, body.evidencePath);

  return transact(request, async (change) => {
    await lockFindings(change, owner_id);
    const details = readDetails(body, change.now);
    const here = await findingsAt(change.db, [origin.place_key]);
    const assets = await readAssets(change, body.assets);
    let after = enter(
      here,
      origin,
      { ...details, lastSeenAt: details.lastSeenAt ?? details.firstSeenAt ?? change.now },
      assets,
      change.now,
    );
    if (captured && !evidenceOf(after)?.fileId) after = await withEvidence(change, after, captured);
    await saveFindings(change, [{ before: here.find(({ row }) => row.id === after.row.id), after }]);
    return presentFinding(change, after.row.id);
  });
};

export const updateFinding: Handler<'updateFinding'> = async (request) => {
  const { actor, body, path } = request;
  authorize(actor, 'finding.edit', (await findFinding(request, path.id)).row);
  const captured = await captureUpload(request, body.evidencePath);

  return transact(request, async (change) => {
    const before = await lockFinding(change, path.id);
    let after = body.url === undefined ? before : movedTo(before, readUrl(body.url));
    after = withDetails(after, readDetails(body, change.now));
    if (body.assets) after = withAssetList(after, await readAssets(change, body.assets, before));
    if (after.row.first_seen_at > after.row.last_seen_at) throw outOfOrder(body);
    await assertAlone(change, after);
    await saveFindings(change, [{ before, after: await addEvidence(change, after, captured) }]);
    return presentFinding(change, path.id);
  });
};

export const deleteFinding: Handler<'deleteFinding'> = (request) =>
  transact(request, async (change) => {
    const finding = await lockFinding(change, change.path.id);
    await eraseFindings(change, { id: finding.row.id });
    await recordEvent(change, eventOf('finding.deleted', finding));
  });

export function readUrl(typed: string): string {
  const url = readPageAddress(typed);
  if (!url) throw invalidField('/url', NOT_AN_ADDRESS);
  return url;
}

function readDetails(input: Input, now: number): Details {
  const timeOf = (field: 'firstSeenAt' | 'lastSeenAt'): number | undefined => {
    const written = input[field];
    if (written === undefined) return undefined;
    const time = Date.parse(written);
    // A day's grace, since it is tomorrow somewhere.
    if (time > 0 && time <= now + DAY) return time;
    throw invalidField(`/${field}`, `${field} must lie between 1970 and now.`);
  };
  const [firstSeenAt, lastSeenAt] = [timeOf('firstSeenAt'), timeOf('lastSeenAt')];
  if (firstSeenAt && lastSeenAt && firstSeenAt > lastSeenAt) throw outOfOrder(input);
  return { title: input.title, platforms: input.platforms, impressions: input.impressions, firstSeenAt, lastSeenAt };
}

function outOfOrder({ firstSeenAt }: Input): Problem {
  return invalidField(firstSeenAt ? '/firstSeenAt' : '/lastSeenAt', 'It cannot be first seen after it was last seen.');
}

/** A finding may keep an asset that has since moved to another account. */
async function readAssets(
  { db, actor }: Context,
  given: Schema<'NewFinding'>['assets'],
  keeper?: Finding,
): Promise<NamedAsset[]> {
  const ids = given.map(({ id }) => id);
  const owned = byId(await db('assets').whereIn('id', ids).where({ owner_id: actor.accountId }).select('id', 'title'));
  return given.map(({ id, confidenceScore }, index) => {
    const asset = owned.get(id) ?? keeper?.assets.find(({ asset_id }) => asset_id === id);
    if (!asset) throw invalidField(`/assets/${index}/id`, `This account has no asset with the id ${id}.`, 'not-found');
    const score = inThousandths(confidenceScore);
    const measured = keeper?.assets.find(({ asset_id, likeness }) => asset_id === id && likeness);
    if (measured && score !== null && score !== measured.score) {
      throw invalidField(
        `/assets/${index}/confidenceScore`,
        'Content match measured this score, so it cannot be changed.',
      );
    }
    return { asset_id: id, title: asset.title, score, likeness: null };
  });
}

async function assertAlone({ db }: Change, { row, assets }: Finding): Promise<void> {
  const others = (await findingsAt(db, [row.place_key])).filter((other) => other.row.id !== row.id);
  for (const asset of assets) {
    const other = others.find((finding) => names(finding, asset));
    if (!other) continue;
    const which = other.row.status === 'Dismissed' ? 'The dismissed finding' : 'The finding';
    throw new Problem('already-exists', `${which} “${other.row.title}” already names ${asset.title} at this address.`);
  }
}

async function addEvidence(change: Change, finding: Finding, captured: Captured | undefined): Promise<Finding> {
  const earlier = evidenceOf(finding);
  if (!captured || (earlier?.fileId && earlier.sha256 === captured.sha256)) return finding;
  if (!earlier || earlier.sha256 === captured.sha256) return withEvidence(change, finding, captured);
  throw new Problem('wrong-state', 'This finding already has its evidence, which cannot be replaced.');
}
