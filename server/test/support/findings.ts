import type { Asset } from '@licet/sdk';
import type { Person } from './people';

export function recordFinding(owner: Person, url: string, ...assets: Asset[]) {
  return owner.findings.create({ url, assets: assets.map(({ id }) => ({ id })) });
}
