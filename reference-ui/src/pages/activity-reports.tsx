import { useGetActivityReport, useLicet } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Breakdowns } from '../features/reports/breakdowns';
import { Flags } from '../features/reports/flags';
import { OverTime } from '../features/reports/over-time';
import { useQuestion } from '../features/reports/question';
import { NothingReported, ReportFrame } from '../features/reports/report-frame';
import { viewOf } from '../features/reports/view';
import { formatNumber } from '../lib/numbers';
import { whilePaging } from '../lib/use-pager';
import { Stat } from '../ui/stat';

const descriptions = {
  Licensor: 'How your assets are used, as the projects that license them report it.',
  Licensee: 'How your projects use their licensed assets.',
};

export default function ActivityReportsPage(): ReactElement {
  const { reports } = useLicet();
  const question = useQuestion();
  const { party, filters, isSettled } = question;
  const query = useGetActivityReport(party, filters, { query: { ...whilePaging.query, enabled: isSettled } });

  return (
    <ReportFrame title="Activity Reports" descriptions={descriptions} question={question} query={query}>
      {(report) => {
        if (report.summary.events === 0) return <NothingReported what="usage" report={report} />;
        const view = viewOf(report, filters, (table) => reports.getActivityCsvLink(party, { ...filters, table }));
        const namesNone = report.assets.rows.some(({ key }) => key === null);
        return (
          <>
            <OverTime view={view}>
              <Stat label="Assets">{formatNumber(report.assets.count - Number(namesNone))}</Stat>
              <Stat label="Projects">{formatNumber(report.projects.count)}</Stat>
            </OverTime>
            <Flags view={view} />
            <Breakdowns view={view} />
          </>
        );
      }}
    </ReportFrame>
  );
}
