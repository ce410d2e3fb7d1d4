import type { Media } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { download } from '../lib/download';
import { errorMessage } from '../lib/error-message';
import { formatBytes, formatDuration } from '../lib/numbers';
import { IconButton } from './button';
import { toast } from './toast';

export function MediaFacts({ media }: { media: Media }): ReactElement {
  const facts = [
    media.type === 'Preview' && 'Preview image',
    formatBytes(media.byteSize),
    media.width && media.height && `${media.width} × ${media.height}`,
    media.durationSeconds && formatDuration(media.durationSeconds),
    media.status === 'Pending' && !media.waitingFor && 'Being checked',
    media.status === 'Saved' && (media.scan === 'clean' ? 'Scanned for malware' : 'Not scanned'),
  ];
  return (
    <>
      {facts.filter(Boolean).join(' · ')}
      {media.waitingFor && <p className="text-warning">{media.waitingFor}</p>}
      {media.previewNote && <p>{media.previewNote}</p>}
      {media.status === 'Rejected' && <p className="text-danger">{media.failure ?? 'This file was rejected.'}</p>}
    </>
  );
}

interface MediaDownloadProps {
  assetId: string;
  media: Media;
  unavailable?: string | false;
}

export function MediaDownload({ assetId, media, unavailable }: MediaDownloadProps): ReactElement {
  const licet = useLicet();
  const [isPending, setPending] = useState(false);

  async function save(): Promise<void> {
    setPending(true);
    try {
      download(await licet.files.getAssetMediaLink(assetId, media.id));
    } catch (error) {
      toast.error(`${media.filename} was not downloaded`, { message: errorMessage(error) });
    } finally {
      setPending(false);
    }
  }

  return (
    <IconButton
      icon={Download}
      label={`Download ${media.filename}`}
      isPending={isPending}
      unavailable={
        unavailable || (media.status !== 'Saved' && 'Only files that passed their checks can be downloaded.')
      }
      onPress={() => void save()}
    />
  );
}
