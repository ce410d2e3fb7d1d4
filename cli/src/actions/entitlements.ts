import { connectAsProduct, explainRefusedKey } from '../connect-product';
import type { GlobalOptions } from '../options';
import { print, table } from '../output';

export async function entitlements(assetIds: string[], options: GlobalOptions): Promise<void> {
  const trace = await connectAsProduct(options);
  const results = await trace.listEntitlements(assetIds.length > 0 ? assetIds : undefined).catch(explainRefusedKey);
  print(options, { results }, () =>
    table(results, 'No asset is licensed to this project.', {
      asset: ({ assetId }) => assetId,
      level: ({ level }) => level,
      reason: ({ reason }) => reason,
      license: ({ licenseId }) => licenseId,
    }),
  );
}
