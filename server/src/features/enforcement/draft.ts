import type { Schema } from '../../platform/api';
import { fromJson } from '../../platform/database/json';
import type { Handler } from '../../platform/handler';
import { MATCH } from '../../platform/matching/fingerprint';
import { type Case, hostKey, loadCase, namedAssets, type Work } from './case';

const ENDED: Schema<'FindingVerdictReason'>[] = [
  'license-revoked',
  'license-cancelled',
  'license-expired',
  'asset-revoked',
  'location-withdrawn',
];

export const getTakedownDraft: Handler<'getTakedownDraft'> = async (request) => {
  const { db, actor, path, query } = request;
  const facts = await loadCase(request, path.id, query.assetId === undefined ? undefined : [query.assetId]);
  const earlier = db('takedowns').where({ owner_id: actor.accountId }).orderBy('created_at', 'desc');
  const last =
    (await earlier.clone().where({ created_by: actor.userId }).first('sender')) ??
    (await earlier.clone().first('sender'));
  const toSite = await earlier
    .clone()
    .where({ host_key: hostKey(facts.url) })
    .first('recipient');
  return {
    url: facts.url,
    assets: namedAssets(facts),
    sender: last && fromJson(last.sender),
    recipient: toSite && fromJson(toSite.recipient),
    cautions: cautionsOf(facts),
  };
};

function cautionsOf({ finding, evidence, works }: Case): string[] {
  const titles = (which: (work: Work) => boolean): string =>
    works.flatMap((work) => (which(work) ? work.asset.title : [])).join(', ');
  const uncertain = titles(({ found }) => Boolean(found.likeness) && (found.confidenceScore ?? 0) < MATCH);
  const unanchored = titles(({ proof }) => !proof?.anchor);
  const allowed = finding.assets.flatMap(({ title, isAuthorized }) => (isAuthorized ? title : [])).join(', ');
  const cautions = [
    // Any other verdict has a licensee behind it, who may believe that they are entitled.
    ...works.map(({ found: { verdict } }) => verdict.reason !== 'not-licensed' && verdict.message),
    works.some(({ found }) => ENDED.includes(found.verdict.reason)) &&
      'The evidence may date from when this use was licensed. Check that the copy is still there.',
    allowed && `The same page has an authorized use of ${allowed}, which a removal could take down too.`,
    finding.offers.some(({ status }) => status === 'Open') && 'Your offer of a license for this copy is still open.',
    finding.takedowns.length > 0 && 'This finding already has a notice.',
    uncertain && `The copy is only a possible match for ${uncertain}.`,
    !evidence && 'This finding has no evidence. Add a screenshot before the copy disappears.',
    unanchored && `No ledger record of ${unanchored} is anchored yet. The notice will say so.`,
    works.some(({ proof }) => proof?.anchor?.local) &&
      'The ledger is on a local chain, which proves nothing to outsiders. The notice will say so.',
  ];
  return cautions.flatMap((caution) => caution || []);
}
