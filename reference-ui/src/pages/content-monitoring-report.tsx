import type { ReactElement } from 'react';
import { FindingsReport } from '../features/findings/findings-report';
import { SummaryCards } from '../features/findings/summary-cards';
import { PageHeader } from '../ui/page-header';

export default function ContentMonitoringReportPage(): ReactElement {
  return (
    <>
      <PageHeader
        title="Content Monitoring Report"
        description="Where your assets have turned up, and whether a license covers each use."
      />
      <div className="flex flex-col gap-8">
        <SummaryCards />
        <FindingsReport />
      </div>
    </>
  );
}
