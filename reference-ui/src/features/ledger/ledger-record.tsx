import type { LedgerRecord } from '@licet/sdk';
import { useGetLedgerRecord } from '@licet/sdk/react';
import { Fingerprint, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Card } from '../../ui/card';
import { CopyableValue } from '../../ui/copyable-value';
import { EmptyState, QueryState } from '../../ui/states';
import { ExplorerLink, TraceId, TraceSummary } from '../../ui/trace-id';
import { InForceNotice } from './in-force-notice';

const PENDING_POLL_MS = 3000;

export function LedgerRecordView({ hash }: { hash: string }): ReactElement {
  const record = useGetLedgerRecord(hash.toLowerCase(), {
    query: { refetchInterval: ({ state }) => state.data?.status === 'Pending' && PENDING_POLL_MS },
  });

  if (record.error && [400, 404].includes(record.error.status)) {
    return (
      <EmptyState icon={SearchX} title="No record has this Trace ID">
        Check that all of it was copied: 0x and then 64 characters.
      </EmptyState>
    );
  }
  return <QueryState query={record}>{(data) => <Record record={data} />}</QueryState>;
}

function Record({ record: { hash, summary, inForce } }: { record: LedgerRecord }): ReactElement {
  return (
    <Card>
      <div className="flex flex-col gap-5">
        <div className="flex items-center gap-4">
          <span className="grid size-12 shrink-0 place-items-center rounded-full bg-accent text-on-accent">
            <Fingerprint strokeWidth={1.5} className="size-7" />
          </span>
          <h2 className="text-lg">
            {summary ? 'This record is anchored on the chain' : 'This record is not confirmed yet'}
          </h2>
        </div>
        <InForceNotice inForce={inForce} />
        {summary ? (
          <>
            <TraceSummary summary={summary} />
            <ExplorerLink summary={summary} />
          </>
        ) : (
          <>
            <CopyableValue label="Trace ID" value={hash} wrap />
            <TraceId blockchain={undefined} />
          </>
        )}
      </div>
    </Card>
  );
}
