import type { AssetInput, Licet, NewMedia } from '@licet/sdk';
import { type KnownAsset, type LocalFile, toKnown } from './entry';
import type { Match } from './match';
import { patiently } from '../patiently';
import { changesNothing, type Plan } from './plan';

export interface Saver {
  licet: Licet;
  propertyId: (name: string) => Promise<string>;
  upload: (file: LocalFile) => Promise<string>;
}

/** All of an entry but its archiving goes in one call, so that an interrupted run leaves no asset half made. */
export async function saveAsset({ entry, asset }: Match, plan: Plan, saver: Saver): Promise<KnownAsset> {
  const { licet } = saver;
  const { archived, ...details } = plan.details;
  let saved = asset;

  if (!saved || !changesNothing({ ...plan, details })) {
    const { externalId, type, title, description, labels, visibility, watermark, property, ...terms } = details;
    const newMedia: NewMedia[] = [];
    for (const { file, type } of plan.send) newMedia.push({ type, path: await saver.upload(file) });
    const input: AssetInput = {
      // Either way, a save that crosses another run's is refused, and never doubles an asset or a file.
      ...(asset ? { id: asset.id, revision: asset.revision } : { refuseDuplicate: !entry.details.externalId }),
      ...{ externalId, type, title, description, labels, visibility, watermark, terms, newMedia },
      propertyId: property && (await saver.propertyId(property)),
      deleteMedia: plan.remove,
    };
    saved = toKnown(await patiently(() => licet.assets.set(input)));
  }

  const { id } = saved;
  if (archived === undefined || archived === saved.details.archived) return saved;
  return toKnown(await patiently(() => (archived ? licet.assets.archive(id) : licet.assets.restore(id))));
}
