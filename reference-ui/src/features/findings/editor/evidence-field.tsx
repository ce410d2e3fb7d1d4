import type { FindingEvidence } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { formatBytes } from '../../../lib/numbers';
import { IconButton } from '../../../ui/button';
import { FileDropZone } from '../../../ui/file-drop-zone';
import { FileRow, FileRows } from '../../../ui/file-row';
import { Progress } from '../../../ui/progress';

interface EvidenceUpload {
  file: File | undefined;
  choose: (file: File | undefined) => void;
  /** From 0 to 1, while the file is being sent. */
  progress: number | undefined;
  /** Resolves to the upload's path, if a file is chosen. */
  send: () => Promise<string | undefined>;
}

export function useEvidenceUpload(): EvidenceUpload {
  const { files } = useLicet();
  const [file, choose] = useState<File>();
  const [progress, setProgress] = useState<number>();
  const upload = useRef<AbortController>(undefined);
  // A second try, after another field was refused, does not send the file again.
  const sent = useRef<{ file: File; path: string }>(undefined);

  // Closing the dialog stops an upload, so that nothing is saved unseen.
  useEffect(() => () => upload.current?.abort(), []);

  async function send(): Promise<string | undefined> {
    if (!file) return undefined;
    if (sent.current?.file === file) return sent.current.path;
    upload.current = new AbortController();
    setProgress(0);
    const { path } = await files
      .upload(file, {
        signal: upload.current.signal,
        onProgress: ({ sentBytes, totalBytes }) => setProgress(totalBytes ? sentBytes / totalBytes : 0),
      })
      .finally(() => setProgress(undefined));
    sent.current = { file, path };
    return path;
  }

  return { file, choose, progress, send };
}

interface EvidenceFieldProps {
  kept: FindingEvidence | undefined;
  upload: EvidenceUpload;
}

export function EvidenceField({ kept, upload: { file, choose, progress } }: EvidenceFieldProps): ReactElement {
  const remove = <IconButton icon={X} size="sm" label="Choose another file" onPress={() => choose(undefined)} />;
  return (
    <div className="flex flex-col gap-1.5">
      <p className="font-medium">Evidence {!kept && <span className="font-normal text-muted">(optional)</span>}</p>
      <FileRows label="Evidence">
        {kept && <FileRow name={kept.filename}>{formatBytes(kept.byteSize)} · It cannot be replaced</FileRow>}
        {file && (
          <FileRow name={file.name} actions={progress === undefined && remove}>
            {progress === undefined ? formatBytes(file.size) : <Progress label="Uploading..." value={progress} />}
          </FileRow>
        )}
      </FileRows>
      {!kept && !file && (
        <FileDropZone
          label="Choose a file"
          hint="Such as a screenshot. Once saved, it cannot be replaced."
          onFiles={([chosen]) => choose(chosen)}
        />
      )}
    </div>
  );
}
