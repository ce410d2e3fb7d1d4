import type { UploadedFile } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { errorMessage } from '../lib/error-message';
import { formatNumber } from '../lib/numbers';
import { Card } from './card';
import { FileDropZone } from './file-drop-zone';
import { Progress } from './progress';

const MAX_MB = 10;

interface SpreadsheetUploadProps {
  maxRows: number;
  onUploaded: (file: UploadedFile) => void;
}

/** The first step of an import. */
export function SpreadsheetUpload({ maxRows, onUploaded }: SpreadsheetUploadProps): ReactElement {
  const { files } = useLicet();
  const [progress, setProgress] = useState(0);
  const upload = useMutation({
    mutationFn: (file: File) => {
      if (file.size > MAX_MB * 1e6) throw new Error(`${file.name} is over the limit of ${MAX_MB} MB. Split it up.`);
      setProgress(0);
      return files.upload(file, { onProgress: ({ sentBytes }) => setProgress(sentBytes / file.size) });
    },
    onSuccess: onUploaded,
  });

  if (upload.isPending) {
    return (
      <Card>
        <Progress label={`Uploading ${upload.variables.name}`} value={progress} />
      </Card>
    );
  }
  return (
    <FileDropZone
      label="Choose a spreadsheet"
      hint={`CSV, TSV or XLSX, up to ${MAX_MB} MB and ${formatNumber(maxRows)} rows. You see what was read before anything changes.`}
      accept={['.csv', '.tsv', '.txt', '.xlsx']}
      onFiles={([file]) => file && upload.mutate(file)}
      error={upload.error ? errorMessage(upload.error) : undefined}
    />
  );
}
