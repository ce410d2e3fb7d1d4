import path from 'node:path';
import type { AssetType, ServerConfiguration, MediaType } from '@licet/sdk';
import { exportedFiles } from '../manifest/exported-files';
import { type Entry, heldMedia, type KnownAsset, type KnownMedia, type LocalFile } from './entry';
import { extensionOf, refusalOf } from './inspect-file';
import { FileProblem } from './problems';

export interface FileChanges {
  send: { file: LocalFile; type: MediaType }[];
  /** Media ids. */
  remove: string[];
  /** Why the server rejected these very files before. */
  rejection?: string;
}

export interface PlanOptions {
  configuration: ServerConfiguration;
  retryRejected?: boolean;
}

/** What makes the asset's files those of the entry. Throws a `FileProblem` if one of them cannot be sent. */
export function planFiles(
  entry: Entry,
  asset: KnownAsset | undefined,
  type: AssetType,
  options: PlanOptions,
): FileChanges {
  const { sources, preview, row } = entry;
  const wanted = new Map<MediaType, LocalFile[]>();
  // A loose file says nothing of the others in its asset.
  const isPart = row === undefined && asset !== undefined && heldMedia(asset, 'Source').length > 1;
  if (sources.length > 0 && !isPart) wanted.set('Source', sources);
  if (preview !== undefined) wanted.set('Preview', preview ? [preview] : []);

  const changes: FileChanges = { send: [], remove: [] };
  for (const [role, files] of wanted) {
    const unlisted = asset ? heldMedia(asset, role) : [];
    for (const file of files) {
      const held = unlisted.findIndex((media) => media.status !== 'Rejected' && isSame(file, media, asset));
      if (held >= 0) {
        unlisted.splice(held, 1);
        continue;
      }
      const rejected = asset?.media.find((media) => media.status === 'Rejected' && isSame(file, media, asset));
      if (rejected && !options.retryRejected && extensionOf(rejected.filename) === extensionOf(file.path)) {
        return { send: [], remove: [], rejection: rejected.failure };
      }
      const refusal = refusalOf(file, role === 'Preview' ? 'Image' : type, options.configuration);
      const which = files.length > 1 || role === 'Preview' ? `${path.basename(file.path)}: ` : '';
      if (refusal) throw new FileProblem(which + refusal, role === 'Preview' ? 'preview' : 'file');
      changes.send.push({ file, type: role });
    }
    changes.remove.push(...unlisted.map(({ id }) => id));
  }

  if (wanted.get('Source')?.every((file) => extensionOf(file.path) === 'psd')) {
    throw new FileProblem('A PSD needs a picture beside it. Name both in one row of a manifest.');
  }
  const isUntouched = changes.send.length + changes.remove.length === 0;
  return isUntouched && asset?.status === 'Rejected' ? { ...changes, rejection: asset.rejection?.message } : changes;
}

/** A file that an export named need not be on disk. */
function isSame(file: LocalFile, media: KnownMedia, asset: KnownAsset | undefined): boolean {
  if (file.sha256 || !asset) return file.sha256 === media.sha256;
  const exported = exportedFiles(asset).find((each) => each.media === media);
  return exported !== undefined && file.path.normalize('NFC').endsWith(path.normalize(exported.path).normalize('NFC'));
}
