import { distinctNames, portableName } from '../../../common/portable-names';
import { heldMedia, type KnownAsset, type KnownMedia } from '../upload/entry';

const EXPORTED = /(?:^|[\\/])files[\\/]([\w-]{8,64})[\\/][^\\/]+$/;

/**
 * Where an export puts an asset's files, beside its manifest. Each asset has a folder of its own, so that an import
 * never takes some other file of the same name for a new version.
 */
export function exportedFiles(asset: KnownAsset): { media: KnownMedia; path: string }[] {
  const nameFor = distinctNames();
  return heldMedia(asset).map((media) => ({
    media,
    path: `files/${asset.id}/${nameFor(portableName(media.filename), 'file')}`,
  }));
}

export function assetIdInPath(path: string): string | undefined {
  return EXPORTED.exec(path)?.[1];
}
