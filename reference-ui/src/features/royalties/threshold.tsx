import type { ThresholdProgress, ThresholdStatus } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { formatMoney } from '../../lib/money';
import { formatCount } from '../../lib/numbers';
import { Badge } from '../../ui/badge';
import { Progress } from '../../ui/progress';

export function Threshold({ threshold }: { threshold: ThresholdProgress }): ReactElement {
  const { status, revenue, target, targetDate, decidesAt } = threshold;
  const [months, end] = [formatCount(threshold.renewalPeriodInMonths, 'month'), formatDate(decidesAt)];
  const sentences: Record<ThresholdStatus, string> = {
    Open: `If USD revenue dated by ${formatDate(targetDate)} reaches it, the license renews for ${months} on ${end}.`,
    Reached: `The license renews for ${months} on ${end}, unless refunds or voids take revenue below it before then.`,
    Renewed: `The license was renewed for ${months} on ${end}. Later refunds and voids do not undo that.`,
    Missed: 'This threshold can no longer renew the license, whatever revenue is reported from now on.',
  };
  return (
    <section aria-label="Revenue threshold" className="flex flex-col gap-2">
      <p className="flex items-center gap-2 font-medium">
        Revenue threshold
        {status !== 'Open' && <Badge tone={status === 'Missed' ? 'neutral' : 'success'}>{status}</Badge>}
      </p>
      <Progress
        label={`${formatMoney(revenue, 'USD')} of ${formatMoney(target, 'USD')}`}
        // Rounded down, so that it never reads 100% short of the target.
        value={Math.min(1, Math.max(0, Math.floor((100 * revenue) / target) / 100))}
      />
      <p className="text-muted">{sentences[status]}</p>
    </section>
  );
}
