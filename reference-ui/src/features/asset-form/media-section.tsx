import type { AssetFormat } from '@licet/sdk';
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
  maxBytes: number;
}

export function MediaSection({ assetId, draft, format, maxBytes }: MediaSectionProps): ReactElement {
  const usage = useGetStorageUsage().data;
  const free = usage && Math.max(0, usage.limitBytes - usage.storedBytes - usage.uploadingBytes);
  const room = free === undefined ? '' : ` · ${formatBytes(free)} free in this account`;

  function refusalOf(file: File): string | undefined {
    if (!hasExtension(file.name, format.extensions)) return refusalMessage(format);
    if (file.size === 0) return `${file.name} is empty.`;
    return file.size > maxBytes ? `${file.name} is larger than ${formatBytes(maxBytes)}.` : undefined;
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
