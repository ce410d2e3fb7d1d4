import type { UploadedFile } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { Card } from '../../ui/card';
import { Description, DescriptionList } from '../../ui/description-list';
import { ExportButton } from '../../ui/export-button';
import { FileDropZone } from '../../ui/file-drop-zone';
import { Progress } from '../../ui/progress';

const MAX_MB = 10;

const COLUMNS = [
  { term: 'Date', value: 'Such as 2027-03-01, with or without a time' },
  { term: 'Amount', value: 'As printed: 1,234.50 or 1.234,50. Negative for a refund' },
  { term: 'Currency', value: 'Such as USD. You can also give one for the whole file' },
  { term: 'ID', value: 'Optional. With it, a sale counts once, whichever file or trace key reports it' },
  { term: 'Platform, Territory, Asset', value: 'Optional. Reports are broken down by them' },
];

export function ChooseFile({ onUploaded }: { onUploaded: (file: UploadedFile) => void }): ReactElement {
  const { files, revenueImports } = useLicet();
  const [progress, setProgress] = useState(0);
  const upload = useMutation({
    mutationFn: (file: File) => {
      if (file.size > MAX_MB * 1e6) throw new Error(`${file.name} is over the limit of ${MAX_MB} MB. Split it up.`);
      setProgress(0);
      return files.upload(file, { onProgress: ({ sentBytes }) => setProgress(sentBytes / file.size) });
    },
    onSuccess: onUploaded,
  });

  return (
    <div className="flex max-w-3xl flex-col gap-5">
      {upload.isPending ? (
        <Card>
          <Progress label={`Uploading ${upload.variables.name}`} value={progress} />
        </Card>
      ) : (
        <FileDropZone
          label="Choose a spreadsheet"
          hint={`CSV, TSV or XLSX, up to ${MAX_MB} MB and 50,000 rows. You see what was read before anything counts.`}
          accept={['.csv', '.tsv', '.txt', '.xlsx']}
          onFiles={([file]) => file && upload.mutate(file)}
          error={upload.error ? errorMessage(upload.error) : undefined}
        />
      )}
      <Card
        title="One row for each sale"
        description="Other headings work too: you can say which column is which."
        actions={<ExportButton getLink={() => revenueImports.templateLink()}>Download template</ExportButton>}
      >
        <DescriptionList>
          {COLUMNS.map(({ term, value }) => (
            <Description key={term} term={term}>
              {value}
            </Description>
          ))}
        </DescriptionList>
      </Card>
    </div>
  );
}
