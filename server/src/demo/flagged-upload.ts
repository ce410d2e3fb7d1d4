import sharp from 'sharp';
import { queueUploadChecks } from '../features/flagged-uploads/check-upload';
import { handlers } from '../handlers';
import { jobs } from '../jobs';
import { createCursors, lastPosition } from '../platform/events/relay';
import { render } from './artwork/render';
import { STUDIO_ASSETS } from './catalog/studio-assets';
import { actAs } from './open-accounts';
import { type Stage, upload } from './requests';
import type { Moment } from './timeline';

/** The arcade uploads a mirrored crop of the studio's work as its own. */
export const flaggedUpload: Moment = {
  daysAgo: 2,
  async play(stage) {
    const request = await actAs(stage, 'arcade');
    const original = sharp((await render(STUDIO_ASSETS.orrery.artwork)).bytes);
    const { width, height } = await original.metadata();
    const [left, top] = [Math.round(width / 6), Math.round(height / 8)];
    const crop = original.extract({ left, top, width: width - 2 * left, height: height - 2 * top });
    const bytes = await crop.flop().modulate({ hue: 25 }).jpeg().toBuffer();
    const { id } = await handlers.setAsset({
      ...request,
      body: {
        id: 'demo-clockwork-planets',
        type: 'Image',
        title: 'Clockwork Planets',
        description: 'A backdrop for the high-score screen.',
        terms: { useCases: ['Games'] },
        visibility: 'Private',
        newMedia: [{ path: await upload(request, 'clockwork-planets.jpg', bytes) }],
      },
    });
    await jobs['assets.process'].run(stage, { assetId: id });
    await jobs['assets.compare'].run(stage, { assetId: id, version: 1 });
  },
};

/** The rest of the history holds no copy, and searching for each of its files would slow the demo's first minute. */
export async function passOverUploads(stage: Stage): Promise<void> {
  await createCursors(stage, [queueUploadChecks]);
  const position = await lastPosition(stage.db);
  await stage.db('cursors').where({ name: queueUploadChecks.name }).update({ position });
}
