import type { AssetFormat, ServerConfiguration } from '@licet/sdk';
import { useGetStorageUsage } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { formatBytes } from '../../lib/numbers';
import { FileDropZone } from '../../ui/file-drop-zone';
import { toast } from '../../ui/toast';
import { hasExtension, listExtensions, refusalMessage } from './accepted-files';
import { DraftFiles } from './draft-files';
import { sourceNames, type MediaDraft } from './use-media-draft';

interface MediaSectionProps {
  assetId: string;
  draft: MediaDraft;
  format: AssetFormat;
  /** Those that the asset could still take instead. */
  otherFormats: AssetFormat[];
  onTypeChange: (type: AssetFormat['type']) => void;
  limits: ServerConfiguration['limits'];
}

export function MediaSection({
  assetId,
  draft,
  format,
  otherFormats,
  onTypeChange,
  limits,
}: MediaSectionProps): ReactElement {
  const maxBytes = Math.min(limits.uploadBytes, limits.scanBytes ?? Infinity);
  const usage = useGetStorageUsage().data;
  const free = usage && Math.max(0, usage.limitBytes - usage.storedBytes - usage.uploadingBytes);
  const room = free === undefined ? '' : ` · ${formatBytes(free)} free in this account`;

  function refusalOf(file: File, wanted: AssetFormat): string | undefined {
    if (!hasExtension(file.name, wanted.extensions)) return refusalMessage(wanted);
    if (file.size === 0) return `${file.name} is empty.`;
    if (file.size <= maxBytes) return undefined;
    const cause = maxBytes === limits.scanBytes ? ', the most that can be scanned for malware' : '';
    return `${file.name} is larger than ${formatBytes(maxBytes)}${cause}.`;
  }

  /** A sound that is dropped on a fresh form, which starts as an Image, is one press from being added. */
  function retyping(files: File[]): { label: string; onPress: () => void } | undefined {
    const fitting = otherFormats.find(({ extensions }) => files.every(({ name }) => hasExtension(name, extensions)));
    if (!fitting || fitting.type === format.type || sourceNames(draft).length > 0) return undefined;
    return {
      label: `Add as ${fitting.type}`,
      onPress() {
        onTypeChange(fitting.type);
        addFiles(files, fitting);
      },
    };
  }

  function addFiles(files: File[], wanted = format): void {
    const accepted = files.filter((file) => !refusalOf(file, wanted));
    accepted.forEach((file) => draft.add(file, 'Source'));
    if (accepted.length > 0) {
      const count = accepted.length === 1 ? '1 file was' : `${accepted.length} files were`;
      toast.success('File(s) added to asset', { message: `${count} added to your asset` });
    }
    const action = accepted.length === 0 && wanted === format ? retyping(files) : undefined;
    for (const message of new Set(files.map((file) => refusalOf(file, wanted)))) {
      if (message) toast.error('Error adding file(s) to asset', { message, action });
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
