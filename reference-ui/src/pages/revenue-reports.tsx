import type { RevenueReport, RevenueTable, SignedLink } from '@licet/sdk';
import { useGetRevenueReport, useLicet } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Breakdowns } from '../features/reports/breakdowns';
import { Currencies } from '../features/reports/currencies';
import { Flags } from '../features/reports/flags';
import { Licenses } from '../features/reports/licenses';
import { OverTime } from '../features/reports/over-time';
import { useQuestion, type Filters } from '../features/reports/question';
import { countDays } from '../features/reports/ranges';
import { NothingReported, ReportFrame } from '../features/reports/report-frame';
import { viewOf } from '../features/reports/view';
import { useUrlState } from '../lib/url-state';
import { whilePaging } from '../lib/use-pager';
import { Stat } from '../ui/stat';

const descriptions = {
  Licensor: 'The revenue that names your assets or bills under your licenses, and your share of it.',
  Licensee: 'What your projects earn, and the share that goes to licensors.',
};

/** Beyond this, months read best, and only they show the share owed. */
const QUARTER_DAYS = 92;

export default function RevenueReportsPage(): ReactElement {
  const [url] = useUrlState();
  const question = useQuestion();
  const { party, isSettled, filters: asked } = question;
  const isLong = countDays({ from: asked.occurredFrom, to: asked.occurredTo }) > QUARTER_DAYS;
  const filters = { ...asked, interval: asked.interval ?? (isLong ? 'month' : undefined) };
  const query = useGetRevenueReport(
    party,
    { ...filters, currency: url.get('currency') || undefined },
    { query: { ...whilePaging.query, enabled: isSettled } },
  );

  return (
    <ReportFrame title="Revenue Reports" descriptions={descriptions} question={question} query={query}>
      {(report) => (
        <>
          <Currencies report={report} />
          {report.summary.events > 0 ? (
            <Revenue report={report} filters={filters} />
          ) : (
            <NothingReported what={report.currency ? `${report.currency} revenue` : 'revenue'} report={report} />
          )}
        </>
      )}
    </ReportFrame>
  );
}

function Revenue({ report, filters }: { report: RevenueReport; filters: Filters }): ReactElement {
  const { reports } = useLicet();
  const { party, currency, currencies, licenses } = report;
  const csvLink = (table: RevenueTable): Promise<SignedLink> =>
    reports.getRevenueCsvLink(party, { ...filters, currency, table });
  const view = viewOf(report, filters, csvLink, currency);
  const owed = currencies.find((total) => total.currency === currency)?.owed;
  return (
    <>
      <OverTime view={view}>
        {owed !== undefined && (
          <Stat label={party === 'Licensor' ? 'Your share' : 'Licensors’ share'}>{view.format(owed)}</Stat>
        )}
      </OverTime>
      <Flags view={view} />
      <Licenses view={view} licenses={licenses} csvLink={() => csvLink('licenses')} />
      <Breakdowns view={view} />
    </>
  );
}
