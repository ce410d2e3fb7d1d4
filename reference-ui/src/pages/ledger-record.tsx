import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { LedgerRecordView } from '../features/ledger/ledger-record';
import { useRouteParam } from '../lib/route-param';
import { Logo } from '../ui/logo';
import { PageHeader } from '../ui/page-header';

export default function LedgerRecordPage(): ReactElement {
  return (
    <main className="mx-auto max-w-2xl px-4 py-6 sm:py-10">
      <Link to="/" className="mb-10 flex w-fit rounded-xs sm:mb-14">
        <Logo />
      </Link>
      <PageHeader
        title="Public record"
        description="A Trace ID shows that a record existed at a certain time. The parties and their terms stay private."
      />
      <LedgerRecordView hash={useRouteParam('hash')} />
    </main>
  );
}
