import { useGetConfiguration } from '@licet/sdk/react';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { FollowUp } from '../features/enforcement/follow-up';
import { RemedyButton, RowRemedy } from '../features/enforcement/remedy-button';
import { SourceButtons } from '../features/finding-sources/source-buttons';
import { FindingsReport } from '../features/findings/findings-report';
import { EDITOR_PATH } from '../features/findings/question';
import { SummaryCards } from '../features/findings/summary-cards';
import { WatchesCard } from '../features/watches/watches-card';
import { usePermission } from '../lib/session';
import { LinkButton } from '../ui/button';
import { Notice } from '../ui/notice';
import { PageHeader } from '../ui/page-header';

export default function ContentMonitoringReportPage(): ReactElement {
  const mayEdit = usePermission('licenses:write');
  const isOff = useGetConfiguration().data?.matching === 'off';
  return (
    <>
      <PageHeader
        title="Content Monitoring Report"
        description="Where your assets have turned up, and whether a license covers each use."
        actions={
          mayEdit && (
            <>
              <LinkButton to={EDITOR_PATH} icon={Pencil} className="max-sm:w-10 max-sm:px-0">
                <span className="max-sm:sr-only">Edit data</span>
              </LinkButton>
              <SourceButtons />
            </>
          )
        }
      />
      <div className="flex flex-col gap-8">
        {isOff && (
          <Notice title="Content matching is switched off">
            Nothing is scanned or watched until the operator switches it on. Findings can still be imported or entered
            by hand.
          </Notice>
        )}
        <SummaryCards />
        <FindingsReport
          renderAction={(finding) => <RowRemedy finding={finding} />}
          renderAssetAction={(finding, asset) => <RemedyButton finding={finding} asset={asset} />}
          renderFollowUp={(finding) => <FollowUp finding={finding} />}
        />
        <WatchesCard mayAdd={mayEdit} />
      </div>
    </>
  );
}
