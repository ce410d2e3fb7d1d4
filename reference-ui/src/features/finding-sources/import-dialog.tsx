import type { DateOrder, UploadedFile } from '@licet/sdk';
import { useImportFindings, useLicet } from '@licet/sdk/react';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { DATE_ORDERS } from '../../lib/date-orders';
import { errorMessage } from '../../lib/error-message';
import { formatNumber } from '../../lib/numbers';
import { Button } from '../../ui/button';
import { Description, DescriptionList } from '../../ui/description-list';
import { Dialog, DialogActions } from '../../ui/dialog';
import { FileDropZone } from '../../ui/file-drop-zone';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { Select } from '../../ui/select';
import { QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';
import { ImportPreview } from './import-preview';

const MAX_MB = 10;

export function ImportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [file, setFile] = useState<UploadedFile>();
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      keepsOnOutsidePress
      size="lg"
      title="Import findings"
      description={file?.filename}
    >
      {file ? (
        <Review file={file} onBack={() => setFile(undefined)} onDone={onClose} />
      ) : (
        <Choose onUploaded={setFile} />
      )}
    </Dialog>
  );
}

function Choose({ onUploaded }: { onUploaded: (file: UploadedFile) => void }): ReactElement {
  const { files } = useLicet();
  const upload = useMutation({
    mutationFn: (file: File) => {
      if (file.size > MAX_MB * 1e6) throw new Error(`${file.name} is over the limit of ${MAX_MB} MB. Split it up.`);
      return files.upload(file);
    },
    onSuccess: onUploaded,
  });
  if (upload.isPending) return <Progress label={`Uploading ${upload.variables.name}`} />;
  return (
    <div className="flex flex-col gap-5">
      <FileDropZone
        label="Choose a spreadsheet"
        hint={`CSV, TSV or XLSX, up to ${MAX_MB} MB and 10,000 rows. You see what was read before anything changes.`}
        accept={['.csv', '.tsv', '.txt', '.xlsx']}
        onFiles={([file]) => file && upload.mutate(file)}
        error={upload.error ? errorMessage(upload.error) : undefined}
      />
      <DescriptionList>
        <Description term="URL">The page where the copy is</Description>
        <Description term="Asset">Its title, id or external id. Put | between several</Description>
        <Description term="Optional">Title, Platform, Score, Impressions, First seen, Last seen, Status</Description>
      </DescriptionList>
    </div>
  );
}

function Review({
  file,
  onBack,
  onDone,
}: {
  file: UploadedFile;
  onBack: () => void;
  onDone: () => void;
}): ReactElement {
  const { findings } = useLicet();
  const [dateOrder, setDateOrder] = useState<DateOrder>();
  const data = { path: file.path, dateOrder };
  const preview = useQuery({
    queryKey: ['finding-import', data],
    queryFn: () => findings.previewImport(data),
    placeholderData: keepPreviousData,
    staleTime: 'static',
  });
  const run = useImportFindings({
    mutation: {
      onSuccess({ counts }) {
        toast.success(`${formatNumber(counts.created)} added, ${formatNumber(counts.updated)} updated`);
        onDone();
      },
    },
  });
  const { created = 0, updated = 0, rejected = 0 } = preview.data?.counts ?? {};
  const asksOrder = dateOrder ?? preview.data?.rejected.some(({ code }) => code === 'ambiguous-date');

  return (
    <div className="flex flex-col gap-5">
      {asksOrder && (
        <Select label="Date order" options={DATE_ORDERS} value={dateOrder ?? null} onChange={setDateOrder} />
      )}
      <QueryState query={preview} errorTitle="The file could not be read" compact>
        {(read) => <ImportPreview read={read} />}
      </QueryState>
      {run.error && <Notice tone="danger">{errorMessage(run.error)}</Notice>}
      <DialogActions>
        <Button onPress={onBack} isDisabled={run.isPending}>
          Choose another file
        </Button>
        {preview.data && (
          <Button
            variant="primary"
            isPending={run.isPending || preview.isPlaceholderData}
            unavailable={created + updated === 0 ? 'The file adds and changes nothing' : undefined}
            onPress={() => run.mutate({ data: { ...data, skipRejected: true } })}
          >
            {rejected > 0 ? 'Import without the bad rows' : 'Import'}
          </Button>
        )}
      </DialogActions>
    </div>
  );
}
