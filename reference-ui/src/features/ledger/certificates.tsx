import type { Blockchain, OwnRecord, OwnRecordList, RecordKind } from '@licet/sdk';
import { useListAssetRecords, useListLicenseRecords } from '@licet/sdk/react';
import type { UseQueryResult } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { formatDateTime } from '../../lib/dates';
import { type Pager, usePager, whilePaging } from '../../lib/use-pager';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';
import { CertificateButtons } from './certificate-buttons';

const PAGE_SIZE = 8;

const KINDS: Record<RecordKind, string> = {
  'asset.published': 'Published',
  'license.granted': 'Granted',
  'license.activated': 'Activated',
  'license.amended': 'Amended',
  'license.ended': 'Ended',
};

interface CertificatesProps {
  of: 'license' | 'asset';
  id: string;
  blockchain: Blockchain | undefined;
}

/** The newest record's certificate, and the way to the earlier ones. */
export function Certificates({ of, id, blockchain }: CertificatesProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="flex flex-col gap-2 border-t pt-4">
      <p className="eyebrow">Certificate</p>
      <div className="flex flex-wrap gap-1.5">
        {blockchain?.summary && <CertificateButtons hash={blockchain.summary.token} />}
        <Button size="sm" variant="ghost" icon={History} onPress={() => setOpen(true)}>
          All records
        </Button>
      </div>
      <Dialog
        title={`Records of this ${of}`}
        description={
          <>
            Each has a certificate, which shows the whole record to whoever you give it to. They can{' '}
            <Link to="/ledger/verify" className="link">
              check it
            </Link>{' '}
            without an account.
          </>
        }
        isOpen={isOpen}
        onOpenChange={setOpen}
      >
        {of === 'license' ? <LicenseRecords id={id} /> : <AssetRecords id={id} />}
      </Dialog>
    </div>
  );
}

function LicenseRecords({ id }: { id: string }): ReactElement {
  const pager = usePager(PAGE_SIZE);
  const records = useListLicenseRecords(id, pager.slice, whilePaging);
  return <Records pager={pager} query={records} />;
}

function AssetRecords({ id }: { id: string }): ReactElement {
  const pager = usePager(PAGE_SIZE);
  const records = useListAssetRecords(id, pager.slice, whilePaging);
  return <Records pager={pager} query={records} />;
}

function Records({ pager, query }: { pager: Pager; query: UseQueryResult<OwnRecordList, unknown> }): ReactElement {
  return (
    <QueryState query={query} compact>
      {({ results, ...list }) =>
        list.hits === 0 ? (
          <EmptyState compact title="The first record is being written" />
        ) : (
          <>
            <ul aria-label="Records" className="divide-y">
              {results.map((record) => (
                <RecordRow key={record.hash} record={record} />
              ))}
            </ul>
            <Pagination label="Pages of records" {...pager.over(list)} />
          </>
        )
      }
    </QueryState>
  );
}

function RecordRow({ record }: { record: OwnRecord }): ReactElement {
  const { hash, kind, occurredAt, version, revision, allowedActions } = record;
  const stage = version === undefined ? `revision ${revision ?? 1}` : `version ${version}`;
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3 first:pt-0 last:pb-0">
      <div>
        <Link to={`/ledger/${hash}`} className="link font-medium">
          {KINDS[kind]}
        </Link>
        <p className="text-xs text-muted">
          {formatDateTime(occurredAt)} · {stage}
        </p>
      </div>
      {allowedActions.includes('downloadCertificate') ? (
        <CertificateButtons hash={hash} name={`the certificate of ${stage}`} />
      ) : (
        <Badge tone="warning">Pending</Badge>
      )}
    </li>
  );
}
