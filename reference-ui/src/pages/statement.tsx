import type { Statement } from '@licet/sdk';
import { useGetLicenseRoyalties, useGetStatement, useLicet } from '@licet/sdk/react';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { StatementBadges } from '../features/royalties/badges';
import { ConfirmMonthButton } from '../features/royalties/confirm-month';
import { formatMonth } from '../features/royalties/months';
import { RecordPaymentButton } from '../features/royalties/record-payment';
import { StatementFacts } from '../features/royalties/statement-facts';
import { StatementLines } from '../features/royalties/statement-lines';
import { licensePath } from '../lib/license-path';
import { useRouteParam } from '../lib/route-param';
import { Card } from '../ui/card';
import { ExportButton } from '../ui/export-button';
import { Notice } from '../ui/notice';
import { PageHeader } from '../ui/page-header';
import { RecordPage, type RecordKind } from '../ui/record-page';

const STATEMENT: RecordKind = {
  name: 'Statement',
  icon: ReceiptText,
  list: { label: 'Royalties', to: '/royalties' },
  readers: 'Only the two parties to its license can open a statement.',
  errorTitle: 'Error loading the statement',
};

export default function StatementPage(): ReactElement {
  const statement = useGetStatement(useRouteParam('id'));
  return (
    <RecordPage kind={STATEMENT} query={statement}>
      {(loaded) => <StatementView key={loaded.id} statement={loaded} />}
    </RecordPage>
  );
}

function StatementView({ statement }: { statement: Statement }): ReactElement {
  const { id, licenseId, month, currency, projectId, projectName, licensorName, licenseeName, reporting } = statement;
  const { statements } = useLicet();
  const royalties = useGetLicenseRoyalties(licenseId).data;
  return (
    <>
      <PageHeader
        title={`Statement for ${formatMonth(month)}`}
        breadcrumbs={[{ label: 'Royalties', to: `/royalties?month=${month}` }, { label: 'Statement' }]}
        adornment={<StatementBadges {...statement} />}
        description={
          <>
            In {currency}, under the license for{' '}
            <Link to={licensePath(licenseId, 'royalties')} className="link">
              {projectName}
            </Link>
          </>
        }
        actions={
          <>
            <ExportButton getLink={() => statements.getCsvLink(id)}>CSV</ExportButton>
            <ExportButton getLink={() => statements.getPdfLink(id)}>PDF</ExportButton>
            {statement.allowedActions.includes('confirm') && (
              <ConfirmMonthButton
                {...{ licenseId, licensorName, month }}
                variant="primary"
                size="sm"
                isDraft={false}
                isReported={reporting !== 'NotReported'}
              />
            )}
            {royalties?.allowedActions.includes('recordPayment') && statement.outstanding > 0 && (
              <RecordPaymentButton
                {...{ licenseId, licenseeName }}
                variant="primary"
                size="sm"
                owed={royalties.balances.filter((balance) => balance.currency === currency)}
              />
            )}
          </>
        }
      />
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-6 lg:grid-cols-[minmax(0,1fr)_25rem]">
        <div className="flex flex-col gap-4">
          {reporting === 'NotReported' && !statement.confirmedAt && (
            <Notice tone="warning" title="Not reported">
              When this was issued, {licenseeName} had reported nothing for the month and had not confirmed it.
            </Notice>
          )}
          <Card>
            <StatementLines statement={statement} projectId={projectId} />
          </Card>
          <p className="text-muted">
            A statement never changes. Late reports, refunds and voids are adjusted on a later one. Months are in UTC,
            and each month’s royalty is rounded once.
          </p>
        </div>
        <StatementFacts statement={statement} />
      </div>
    </>
  );
}
