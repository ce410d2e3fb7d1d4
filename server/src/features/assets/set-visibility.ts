import { authorize } from '../../access/rules';
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { assertMayBePublic } from '../derivatives/consent';
import { lockAsset } from './load';
import { presentAsset } from './present';
import { saveAsset } from './save';

export const setAssetVisibility: Handler<'setAssetVisibility'> = (request) =>
  transact(request, async (change) => {
    const { actor, path, body } = change;
    const asset = await lockAsset(change, path.id);
    authorize(actor, 'asset.edit', asset);
    if (asset.status !== 'Published') {
      throw new Problem(
        'wrong-state',
        `This asset is ${asset.status}. Its visibility can be changed once it is Published.`,
      );
    }
    if (asset.visibility === body.visibility) return presentAsset(change, asset);

    await assertMayBePublic(change, [{ ...asset, visibility: body.visibility }]);
    const saved = await saveAsset(change, asset, { visibility: body.visibility, revision: asset.revision + 1 });
    await recordEvent(change, {
      type: 'asset.visibility_changed',
      subjectId: asset.id,
      audience: [asset.owner_id],
      data: { title: asset.title, visibility: body.visibility },
    });
    return presentAsset(change, saved);
  });
