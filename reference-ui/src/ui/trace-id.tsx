import type { Blockchain, BlockchainSummary } from '@licet/sdk';
import { ArrowUpRight, Fingerprint } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatProvenTime } from '../lib/dates';
import { CopyableValue } from './copyable-value';
import { Description, DescriptionList } from './description-list';
import { Spinner } from './spinner';
import { Hint } from './tooltip';

interface TraceIdProps {
  blockchain: Blockchain | undefined;
}

export function TraceId({ blockchain }: TraceIdProps): ReactElement {
  const summary = blockchain?.summary;
  if (!summary) {
    return (
      <p role="status" className="flex items-center gap-2 text-muted">
        <Spinner />
        Pending blockchain validation...
      </p>
    );
  }
  return (
    <div className="flex flex-col gap-4">
      <TraceSummary summary={summary} />
      <div className="flex flex-col gap-2">
        <NewTabLink href={`/ledger/${summary.token}`}>View the public record</NewTabLink>
        <ExplorerLink summary={summary} />
      </div>
    </div>
  );
}

/** With no explorer configured, `explorerUrl` is the public record, which needs no second link. */
export function ExplorerLink({ summary: { explorerUrl, token } }: { summary: BlockchainSummary }): ReactElement | null {
  if (explorerUrl.endsWith(`/ledger/${token}`)) return null;
  return <NewTabLink href={explorerUrl}>View in the block explorer</NewTabLink>;
}

function NewTabLink({ href, children }: { href: string; children: string }): ReactElement {
  return (
    <a href={href} target="_blank" rel="noreferrer" className="link flex w-fit items-center gap-1">
      {children}
      <ArrowUpRight />
    </a>
  );
}

export function TraceSummary({ summary }: { summary: BlockchainSummary }): ReactElement {
  return (
    <div className="flex flex-col gap-4">
      <CopyableValue label="Trace ID" value={summary.token} wrap />
      <DescriptionList>
        <Description term="Anchored">{formatProvenTime(summary.anchoredAt)}</Description>
        <Description term="Network">{summary.network}</Description>
        <Description term="Transaction">
          <code className="font-mono text-xs break-all">{summary.transactionHash}</code>
        </Description>
        <Description term="Registry">
          <code className="font-mono text-xs break-all">{summary.address}</code>
        </Description>
      </DescriptionList>
      {summary.local && (
        <p className="text-xs text-muted">This record is on a local chain, which proves nothing to outsiders.</p>
      )}
    </div>
  );
}

/** The small form, for cards and rows. It shows only once the record is confirmed. */
export function TraceMark({ blockchain }: TraceIdProps): ReactElement | null {
  if (!blockchain?.summary) return null;
  return (
    <Hint
      label="Trace ID"
      content={
        <>
          <span className="break-all">Trace ID {blockchain.summary.token}</span>
          {blockchain.summary.local && (
            <span className="mt-1 block">On a local chain, which proves nothing to outsiders.</span>
          )}
        </>
      }
    >
      <Fingerprint />
    </Hint>
  );
}
