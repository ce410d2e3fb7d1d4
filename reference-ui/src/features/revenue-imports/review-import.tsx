import type { ImportFormat, ImportPreview, NewRevenueImport, RevenueImport } from '@licet/sdk';
import { useCreateRevenueImport, useLicet } from '@licet/sdk/react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { errorMessage } from '../../lib/error-message';
import { formatSpan, totalFigures } from '../../lib/event-totals';
import { formatCount, formatNumber } from '../../lib/numbers';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Checkbox } from '../../ui/checkbox';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { Stat, Stats } from '../../ui/stat';
import { EmptyState } from '../../ui/states';
import { ColumnFields, FormatFields } from './format-fields';
import { RejectedRows, SampleRows, SkippedRows } from './preview-rows';

interface ReviewProps {
  request: NewRevenueImport & { format: ImportFormat };
  onFormat: (format: ImportFormat) => void;
  onDiscard: () => void;
  onImported: (made: RevenueImport) => void;
}

export function ReviewImport({ request, onFormat, onDiscard, onImported }: ReviewProps): ReactElement {
  const { revenueImports } = useLicet();
  const create = useCreateRevenueImport();
  const [skipRejected, setSkipRejected] = useState(false);
  const query = useQuery({
    queryKey: ['import-preview', request],
    queryFn: ({ signal }) => revenueImports.preview(request, { signal }),
    placeholderData: keepPreviousData,
    // Reading a large file takes seconds, so it is done once for each format.
    enabled: !create.isPending && !create.isSuccess,
    staleTime: Infinity,
    gcTime: 0,
  });
  const { data: preview, isPlaceholderData: isStale } = query;
  const discard = <Button onPress={onDiscard}>Choose another file</Button>;

  if (!preview) {
    if (!query.error) return <Progress label="Reading the file..." />;
    const retry = <Button onPress={() => void query.refetch()}>Try again</Button>;
    return (
      <div role="alert">
        <EmptyState
          title="The file cannot be read"
          action={
            <>
              {discard}
              {retry}
            </>
          }
        >
          {errorMessage(query.error)}
        </EmptyState>
      </div>
    );
  }

  const { counts } = preview;
  const fields = { preview, format: request.format, onChange: onFormat };
  return (
    <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[minmax(0,1fr)_22rem] xl:grid-rows-[auto_1fr]">
      <div className="flex flex-col gap-5">
        <Card title={preview.filename} description="Nothing counts until you import it.">
          <div className="flex flex-col gap-5">
            <Summary preview={preview} />
            {counts.rejected > 0 && counts.accepted > 0 && (
              <Checkbox isSelected={skipRejected} onChange={setSkipRejected}>
                Leave out the {formatCount(counts.rejected, 'bad row')}
              </Checkbox>
            )}
            {create.error && <Notice tone="danger">{errorMessage(create.error)}</Notice>}
            <div className="flex flex-wrap gap-2">
              <Button
                variant="primary"
                isPending={create.isPending || isStale}
                unavailable={!isStale && obstacle(preview, skipRejected)}
                onPress={() => create.mutate({ data: { ...request, skipRejected } }, { onSuccess: onImported })}
              >
                Import {formatCount(counts.accepted, 'row')}
              </Button>
              {discard}
            </div>
          </div>
        </Card>
        <RejectedRows preview={preview} />
      </div>
      <div className="flex flex-col gap-5 xl:row-span-2">
        <FormatFields {...fields} />
        <ColumnFields {...fields} />
      </div>
      <SampleRows preview={preview} />
    </div>
  );
}

function obstacle({ missingColumns, counts }: ImportPreview, skipRejected: boolean): string | undefined {
  if (missingColumns.length > 0) return 'Choose the missing columns';
  if (counts.accepted === 0) return 'The file has no new sale';
  return counts.rejected > 0 && !skipRejected ? 'Mend the bad rows, or leave them out' : undefined;
}

function Summary({ preview }: { preview: ImportPreview }): ReactElement {
  const { missingColumns, counts, totals, importedAt } = preview;
  if (missingColumns.length > 0) {
    return <Notice tone="warning">Under Columns, say where to find the {missingColumns.join(' and the ')}.</Notice>;
  }
  return (
    <>
      <Stats>
        <Stat label="New">{formatNumber(counts.accepted)}</Stat>
        <Stat label="Already counted">{formatNumber(counts.duplicates)}</Stat>
        <Stat label="Bad">
          <span className={counts.rejected > 0 ? 'text-danger' : undefined}>{formatNumber(counts.rejected)}</span>
        </Stat>
      </Stats>
      {totals.events > 0 && (
        <Stats>
          <Stat label={`New revenue, ${formatSpan(totals) ?? ''}`}>{totalFigures(totals).join(' · ')}</Stat>
        </Stats>
      )}
      <div className="empty:hidden">
        <SkippedRows preview={preview} />
      </div>
      {importedAt && (
        <Notice tone={counts.accepted > 0 ? 'warning' : 'info'}>
          This file was already imported on {formatDate(importedAt)}.
          {counts.accepted > 0 &&
            ' If it was read with other settings then, void that import, or its sales count twice.'}
        </Notice>
      )}
    </>
  );
}
