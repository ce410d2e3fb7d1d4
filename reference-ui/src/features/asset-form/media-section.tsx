import type { AssetFormat, ServerConfiguration } from '@licet/sdk';
import { useGetStorageUsage } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { formatBytes } from '../../lib/numbers';
import { FileDropZone } from '../../ui/file-drop-zone';
import { toast } from '../../ui/toast';
import { hasExtension, listExtensions, refusalMessage } from './accepted-files';
import { DraftFiles } from './draft-files';
import type { MediaDraft } from './use-media-draft';

interface MediaSectionProps {
  assetId: string;
  draft: MediaDraft;
  format: AssetFormat;
  limits: ServerConfiguration['limits'];
}

export function MediaSection({ assetId, draft, format, limits }: MediaSectionProps): ReactElement {
  const maxBytes = Math.min(limits.uploadBytes, limits.scanBytes ?? Infinity);
  const usage = useGetStorageUsage().data;
  const free = usage && Math.max(0, usage.limitBytes - usage.storedBytes - usage.uploadingBytes);
  const room = free === undefined ? '' : ` · ${formatBytes(free)} free in this account`;

  function refusalOf(file: File): string | undefined {
    if (!hasExtension(file.name, format.extensions)) return refusalMessage(format);
    if (file.size === 0) return `${file.name} is empty.`;
    if (file.size <= maxBytes) return undefined;
    const cause = maxBytes === limits.scanBytes ? ', the most that can be scanned for malware' : '';
    return `${file.name} is larger than ${formatBytes(maxBytes)}${cause}.`;
  }

  function addFiles(files: File[]): void {
    const accepted = files.filter((file) => !refusalOf(file));
    accepted.forEach((file) => draft.add(file, 'Source'));
    if (accepted.length > 0) {
      const count = accepted.length === 1 ? '1 file was' : `${accepted.length} files were`;
      toast.success('File(s) added to asset', { message: `${count} added to your asset` });
    }
    for (const message of new Set(files.map(refusalOf))) {
      if (message) toast.error('Error adding file(s) to asset', { message });
    }
  }

  return (
    <>
      <FileDropZone
        label="Choose media files"
        allowsMultiple
        accept={format.extensions.map((extension) => `.${extension}`)}
        hint={`${listExtensions(format.extensions)} · up to ${formatBytes(maxBytes)} each${room}`}
        onFiles={addFiles}
      />
      <DraftFiles draft={draft} type="Source" assetId={assetId} />
    </>
  );
}
