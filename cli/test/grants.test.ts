import { expect, it } from 'vitest';
import { dealIn, publish } from '../../server/test/support/deals';
import { useServer } from '../../server/test/support/server';
import { terminalOf } from './support';

const server = useServer();

it('records a hold, offers by a link and approves a derivative', async () => {
  const { owner, creator, asset } = await dealIn(server, 'Prototype');
  const [studio, maker] = [await terminalOf(server, owner), await terminalOf(server, creator)];

  const hold = (await studio.json(['holds', 'create', asset.id, 'Board game', '--territory', 'jp'])).data;
  await studio.run(['holds', 'update', asset.id, hold.id, '--to', '2099-06-30']);
  expect((await maker.run(['assets', 'availability', asset.id])).stdout).toMatch(
    /Games +Reserved .* 2099-06-30 .*only JP/,
  );

  const offer = (await studio.json(['offers', 'create', asset.id, '--share', '10'])).data;
  expect((await maker.run(['offers', 'claim'], offer.link)).stdout).toMatch(/To +Test Creator[^]*revenue +10/);

  const child = await publish(server, creator, { visibility: 'Private', parentAssetId: asset.id });
  const { id } = (await maker.json(['derivatives', 'request', child.id])).data;
  expect((await studio.run(['derivatives', 'review', id, '--approve'])).stdout).toContain('Approved');
});
