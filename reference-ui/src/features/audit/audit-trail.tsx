import type { AuditEntry, AuditEntryList, AuditVerification, SignedLink } from '@licet/sdk';
import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDateTime } from '../../lib/dates';
import { errorMessage } from '../../lib/error-message';
import { formatCount } from '../../lib/numbers';
import type { Pager } from '../../lib/use-pager';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { CopyableValue } from '../../ui/copyable-value';
import { ExportButton } from '../../ui/export-button';
import { Notice } from '../../ui/notice';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';

export const AUDIT_PAGE_SIZE = 25;

interface AuditTrailProps {
  title: string;
  description: string;
  entries: UseQueryResult<AuditEntryList, unknown>;
  pager: Pager;
  verify: () => Promise<AuditVerification>;
  getCsvLink: () => Promise<SignedLink>;
}

export function AuditTrail({ entries, pager, verify, getCsvLink, ...heading }: AuditTrailProps): ReactElement {
  const check = useMutation({ mutationFn: verify });
  const actions = (
    <>
      <Button size="sm" icon={ShieldCheck} isPending={check.isPending} onPress={() => check.mutate()}>
        Verify
      </Button>
      <ExportButton getLink={getCsvLink} />
    </>
  );

  return (
    <Card {...heading} actions={actions}>
      <div className="mb-4 empty:hidden">
        {check.data && <Verdict verification={check.data} />}
        {check.error && <Notice tone="danger">{errorMessage(check.error)}</Notice>}
      </div>
      <QueryState query={entries} errorTitle="Error loading the audit trail" compact>
        {({ results, ...list }) => (
          <>
            {results.length === 0 && <EmptyState compact title="There are no entries here" />}
            <ol aria-label="Entries" className="divide-y">
              {results.map((entry) => (
                <Entry key={entry.number} entry={entry} />
              ))}
            </ol>
            <Pagination {...pager.over(list)} />
          </>
        )}
      </QueryState>
    </Card>
  );
}

function Entry({ entry }: { entry: AuditEntry }): ReactElement {
  return (
    <li className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 py-3 last:pb-0">
      <span className="min-w-7 text-muted tabular-nums">{entry.number}</span>
      <div>
        <div className="flex flex-wrap items-baseline justify-between gap-x-4">
          <p className="font-medium">{entry.action}</p>
          <time dateTime={entry.createdAt} title={entry.createdAt} className="text-xs text-muted tabular-nums">
            {formatDateTime(entry.createdAt)}
          </time>
        </div>
        {entry.details.map((detail, index) => (
          <p key={index} className="wrap-anywhere">
            <bdi>{detail}</bdi>
          </p>
        ))}
        <p className="text-xs text-muted">
          <Doer entry={entry} />
        </p>
      </div>
    </li>
  );
}

function Doer({ entry: { user, account, apiKeyId } }: { entry: AuditEntry }): ReactElement {
  if (!user || !account) return <>Recorded by the system</>;
  return (
    <>
      By {apiKeyId && 'an API key of '}
      <bdi>{user.displayName}</bdi>
      {account.id !== user.id && (
        <>
          , for <bdi>{account.displayName}</bdi>
        </>
      )}
    </>
  );
}

function Verdict({
  verification: { intact, entries, latestHash, fault },
}: {
  verification: AuditVerification;
}): ReactElement {
  if (!intact) {
    return (
      <Notice tone="danger" title="This trail has been tampered with">
        {fault} Export it now, and tell the operator.
      </Notice>
    );
  }
  return (
    <Notice tone="success" title={`Intact: ${formatCount(entries, 'entry', 'entries')} checked`}>
      {latestHash && (
        <>
          <p className="mb-2">Keep the latest hash. As long as the trail holds it, nothing before it has changed.</p>
          <CopyableValue label="Latest hash" value={latestHash} wrap />
        </>
      )}
    </Notice>
  );
}
