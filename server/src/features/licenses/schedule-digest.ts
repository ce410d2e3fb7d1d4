import canonicalize from 'canonicalize';
import type { Schema } from '../../platform/api';
import { fromJson } from '../../platform/database/json';
import type { ContractRow } from '../../platform/database/tables/licenses';
import { sha256 } from '../../platform/ids';
import { type Deal, standingAssets } from './deal';
import { scheduleOf, scopeOf } from './schedule';

/** A hash of the deal that a Schedule A states. Names are left out: a renamed project or party is still the same one. */
export function scheduleDigest(deal: Deal): string {
  const assets = standingAssets(deal).map((asset) => {
    const { terms, termsOfService } = fromJson(asset.frozen);
    const stated = {
      version: asset.asset_version,
      credit: terms.credit,
      termsOfService,
      ...scopeOf(deal.license, asset),
    };
    return [asset.asset_id, stated] as const;
  });
  return sha256(canonicalize({ terms: scheduleOf(deal), assets: Object.fromEntries(assets) }) ?? '');
}

/** Undefined for a contract that was uploaded, whose text we cannot judge. */
export function scheduleAState(deal: Deal, contract: ContractRow | undefined): Schema<'Contract'>['scheduleA'] {
  if (!contract?.schedule_digest) return undefined;
  return contract.schedule_digest === scheduleDigest(deal) ? 'Current' : 'Outdated';
}
