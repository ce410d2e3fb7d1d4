import type { Media, MediaType } from '@licet/sdk';
import { RotateCw, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatBytes } from '../../lib/numbers';
import { IconButton } from '../../ui/button';
import { FileRow, FileRows } from '../../ui/file-row';
import { MediaDownload, MediaFacts } from '../../ui/media-file';
import { Progress } from '../../ui/progress';
import type { MediaDraft, Upload } from './use-media-draft';

interface DraftFilesProps {
  draft: MediaDraft;
  type: MediaType;
  assetId: string;
}

export function DraftFiles({ draft, type, assetId }: DraftFilesProps): ReactElement {
  const toggle = (file: Media | Upload, name: string): ReactElement => {
    const isKept = draft.isKept(file);
    return (
      <IconButton
        icon={isKept ? Trash2 : Undo2}
        label={isKept ? `Remove ${name}` : `Undo removing ${name}`}
        onPress={() => draft.setKept(file, !isKept)}
      />
    );
  };

  return (
    <FileRows label={`${type} files`}>
      {draft.saved
        .filter((media) => media.type === type)
        .map((media) => (
          <FileRow
            key={media.id}
            name={media.filename}
            isRemoved={!draft.isKept(media)}
            actions={
              <span className="flex">
                <MediaDownload assetId={assetId} media={media} />
                {toggle(media, media.filename)}
              </span>
            }
          >
            <MediaFacts media={media} />
          </FileRow>
        ))}
      {draft.uploads
        .filter((upload) => upload.type === type)
        .map((upload) => (
          <FileRow
            key={upload.id}
            name={upload.file.name}
            isRemoved={!draft.isKept(upload)}
            actions={
              <span className="flex">
                {upload.failure && draft.isKept(upload) && (
                  <IconButton icon={RotateCw} label={`Retry ${upload.file.name}`} onPress={() => draft.retry(upload)} />
                )}
                {toggle(upload, upload.file.name)}
              </span>
            }
          >
            {draft.isKept(upload) ? <UploadState upload={upload} /> : 'Removed'}
          </FileRow>
        ))}
    </FileRows>
  );
}

function UploadState({ upload: { file, path, failure, progress } }: { upload: Upload }): ReactElement {
  if (failure)
    return (
      <p role="alert" className="text-danger">
        Upload Error: {failure}
      </p>
    );
  if (path) return <p>{formatBytes(file.size)} · Uploaded</p>;
  return <Progress label={progress === undefined ? 'Waiting...' : 'Uploading...'} value={progress ?? 0} />;
}
