import type { DateOrder, UploadedFile } from '@licet/sdk';
import { useImportFindings, useLicet } from '@licet/sdk/react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { DATE_ORDERS } from '../../lib/date-orders';
import { errorMessage } from '../../lib/error-message';
import { formatNumber } from '../../lib/numbers';
import { Button } from '../../ui/button';
import { Description, DescriptionList } from '../../ui/description-list';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { Select } from '../../ui/select';
import { SpreadsheetUpload } from '../../ui/spreadsheet-upload';
import { QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';
import { ImportPreview } from './import-preview';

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
  return (
    <div className="flex flex-col gap-5">
      <SpreadsheetUpload maxRows={10_000} onUploaded={onUploaded} />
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
