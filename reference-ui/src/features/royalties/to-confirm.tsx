import type { MonthClose } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatCount } from '../../lib/numbers';
import { Card } from '../../ui/card';
import { ConfirmMonthButton } from './confirm-month';
import { formatMonth } from './months';

const SHOWN = 5;

/** A month is confirmed once for each license, whatever its currencies. */
export function ToConfirm({ close: { month, rows } }: { close: MonthClose }): ReactElement | null {
  const open = rows.filter(({ allowedActions }) => allowedActions.includes('confirm'));
  const licenses = [...new Map(open.map((row) => [row.licenseId, row])).values()];
  if (licenses.length === 0) return null;

  return (
    <Card
      className="border-accent"
      title={`Confirm ${formatMonth(month)}`}
      description="Tell each licensor that you have reported everything, even if there were no sales."
    >
      <ul className="divide-y">
        {licenses.slice(0, SHOWN).map(({ licenseId, projectName, licensor, isDraft, reporting }, index) => (
          <li key={licenseId} className="flex items-center justify-between gap-3 py-3 first:pt-0 last:pb-0">
            <div className="min-w-0">
              <p className="font-medium">{projectName}</p>
              <p className="text-xs text-muted">{licensor.displayName}</p>
            </div>
            <ConfirmMonthButton
              {...{ licenseId, month, isDraft }}
              size="sm"
              variant={index === 0 ? 'primary' : 'secondary'}
              licensorName={licensor.displayName}
              isReported={reporting !== 'NotReported'}
            />
          </li>
        ))}
      </ul>
      {licenses.length > SHOWN && (
        <p className="mt-4 text-muted">And {formatCount(licenses.length - SHOWN, 'more license')} after these.</p>
      )}
    </Card>
  );
}
