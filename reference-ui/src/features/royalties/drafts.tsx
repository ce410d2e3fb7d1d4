import type { DraftStatement, License } from '@licet/sdk';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { formatMoney } from '../../lib/money';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { ConfirmMonthButton } from './confirm-month';
import { formatMonth } from './months';
import { StatementLines } from './statement-lines';

/** The months that are still open, newest first. */
export function Drafts({ license, drafts }: { license: License; drafts: DraftStatement[] }): ReactElement[] {
  const firstOfEach = drafts.filter(({ month }, index) => month !== drafts[index - 1]?.month);
  return firstOfEach
    .reverse()
    .map((first) => (
      <OpenMonth
        key={first.month}
        license={license}
        first={first}
        drafts={drafts.filter(({ month }) => month === first.month)}
      />
    ));
}

interface OpenMonthProps {
  license: License;
  first: DraftStatement;
  /** One for each currency. */
  drafts: DraftStatement[];
}

function OpenMonth({ license, first, drafts }: OpenMonthProps): ReactElement {
  const { month, issuesOn, reporting, allowedActions } = first;
  const [isOpen, setOpen] = useState(false);
  const isEmpty = drafts.every(({ lines }) => lines.length === 0);
  const amounts = new Intl.ListFormat('en').format(drafts.map(({ due, currency }) => formatMoney(due, currency)));
  const issuing = `To be issued on ${formatDate(issuesOn)}`;
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 rounded-control bg-sunken px-4 py-3">
      <div>
        <p className="flex items-center gap-2 font-medium">
          {formatMonth(month)} <Badge tone="info">Draft</Badge>
        </p>
        <p className="text-muted">
          {isEmpty ? 'No revenue' : amounts} so far. {issuing}.
        </p>
      </div>
      <div className="flex gap-2">
        {!isEmpty && (
          <Button size="sm" aria-label={`View draft for ${formatMonth(month)}`} onPress={() => setOpen(true)}>
            View draft
          </Button>
        )}
        {allowedActions.includes('confirm') && (
          <ConfirmMonthButton
            isDraft
            size="sm"
            licenseId={license.id}
            licensorName={license.licensor.displayName}
            month={month}
            isReported={reporting !== 'NotReported'}
          />
        )}
      </div>
      <Dialog
        isOpen={isOpen}
        onOpenChange={setOpen}
        size="lg"
        title={`Draft for ${formatMonth(month)}`}
        description={`${issuing}. Until then it changes with each report.`}
      >
        {drafts.map((draft) => (
          <section key={draft.currency} aria-label={draft.currency} className="rounded-card border p-4">
            <StatementLines statement={draft} projectId={license.projectId} />
          </section>
        ))}
      </Dialog>
    </div>
  );
}
