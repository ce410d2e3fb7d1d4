import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { LedgerRecordView } from '../features/ledger/ledger-record';
import { PublicFrame } from '../features/ledger/public-frame';
import { useRouteParam } from '../lib/route-param';

export default function LedgerRecordPage(): ReactElement {
  return (
    <PublicFrame
      title="Public record"
      description="A Trace ID shows that a record existed at a certain time. The parties and their terms stay private."
    >
      <LedgerRecordView hash={useRouteParam('hash')} />
      <p className="text-muted">
        Only a certificate’s file proves what the record says. If you were given one,{' '}
        <Link to="/ledger/verify" className="link">
          check the certificate
        </Link>
        .
      </p>
    </PublicFrame>
  );
}
