import type { PaymentStatus, ReportingStatus } from '@licet/sdk';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/tone';

const payments: Record<PaymentStatus, [Tone, string]> = {
  NothingDue: ['neutral', 'Nothing due'],
  Owed: ['warning', 'Owed'],
  PartlyPaid: ['warning', 'Partly paid'],
  Paid: ['success', 'Paid'],
};

interface Standing {
  reporting?: ReportingStatus | undefined;
  confirmedAt?: string | undefined;
  paymentStatus?: PaymentStatus | undefined;
  isDraft?: boolean;
  earlierOutstanding?: number;
}

export function StatementBadges(standing: Standing): ReactElement {
  const { reporting, confirmedAt, paymentStatus, isDraft, earlierOutstanding = 0 } = standing;
  const isMissing = reporting === 'NotReported' && !confirmedAt;
  const payment = paymentStatus && !(isMissing && paymentStatus === 'NothingDue') && payments[paymentStatus];
  return (
    <span className="flex flex-wrap gap-1.5 @max-lg:justify-end">
      {isDraft && <Badge tone="info">Draft</Badge>}
      {isMissing && <Badge tone={isDraft ? 'neutral' : 'danger'}>Not reported</Badge>}
      {payment && <Badge tone={payment[0]}>{payment[1]}</Badge>}
      {!reporting && earlierOutstanding > 0 && <Badge tone="warning">Owed from before</Badge>}
      {(confirmedAt ?? reporting === 'Confirmed') && <Badge icon={Check}>Confirmed</Badge>}
    </span>
  );
}
