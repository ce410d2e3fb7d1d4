import type { Asset } from '../generated/models';
import { getAsset } from '../generated/operations';
import { LicetError } from './errors';
import type { RequestOptions, Transport } from './options';
import { sleep } from './sleep';

const DEFAULT_WAIT_MS = 5 * 60_000;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2_000;

export interface WaitUntilPublishedOptions extends Pick<RequestOptions, 'signal'> {
  /** How long to wait in all. Default five minutes. */
  maxWaitMs?: number;
}

/** The asset was Rejected, or was still Pending when the wait ended. `asset.status` says which. */
export class AssetNotPublishedError extends LicetError {
  override name = 'AssetNotPublishedError';

  constructor(readonly asset: Asset) {
    const reason = asset.rejection?.message ?? asset.waitingFor;
    const message = `"${asset.title}" is ${asset.status === 'Pending' ? 'still ' : ''}${asset.status}. ${reason ?? ''}`;
    super(message.trim(), { code: 'asset-not-published' });
  }
}

export async function waitUntilPublished(
  transport: Transport,
  id: string,
  options: WaitUntilPublishedOptions = {},
): Promise<Asset> {
  const { signal, maxWaitMs = DEFAULT_WAIT_MS } = options;
  const deadline = Date.now() + maxWaitMs;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    const asset = await getAsset(id, { signal, transport });
    if (asset.status === 'Published') return asset;
    if (asset.status === 'Rejected' || Date.now() >= deadline) throw new AssetNotPublishedError(asset);
    await sleep(Math.min(pause, deadline - Date.now()), signal);
  }
}
