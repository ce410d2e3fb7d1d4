import type { TraceEvent } from '@licet/sdk';
import { iso } from '../../src/platform/clock';
import { advance, dealIn, product, publish, requestLicense } from './deals';
import { signUp } from './people';
import type { TestServer } from './server';

/** A launched project with two licensors, and ways to write its events, which are dated at one moment of both terms. */
export async function launchedProject(server: TestServer) {
  const deal = await dealIn(server, 'Production');
  const { creator, projectId } = deal;
  const rival = await signUp(server, 'Rival Licensor');
  const rivalAsset = await publish(server, rival, { title: 'Rival picture' });
  const rivalLicense = await advance(
    rival,
    creator,
    await requestLicense(creator, rivalAsset, projectId),
    'Production',
  );
  const now = server.clock.now();
  const at = (offset = 0) => iso(now + offset);
  return {
    ...deal,
    rival,
    rivalAsset,
    rivalLicense,
    trace: await product(server, creator, projectId),
    stream: { projectId, environment: 'Launch' } as const,
    at,
    sale: (id: string, amount: number, more: Partial<TraceEvent> = {}): TraceEvent => ({
      id,
      type: 'revenue',
      occurredAt: at(),
      amount,
      currency: 'USD',
      ...more,
    }),
    use: (id: string, assetId: string, more: Partial<TraceEvent> = {}): TraceEvent => ({
      id,
      type: 'usage',
      occurredAt: at(),
      assetId,
      ...more,
    }),
  };
}
