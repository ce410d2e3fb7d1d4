import type { TakedownStatus } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/tone';

export const STATUSES: Record<TakedownStatus, { name: string; inRow: string; tone: Tone; next: string }> = {
  Prepared: {
    name: 'Prepared',
    inRow: 'Notice not sent',
    tone: 'warning',
    next: 'Nothing has been sent. Read it, sign it and send it to the provider’s designated agent. Then record that here.',
  },
  Sent: {
    name: 'Sent',
    inRow: 'Notice sent',
    tone: 'info',
    next: 'Licet does not hear from the provider. Record its answer here.',
  },
  Removed: {
    name: 'Removed',
    inRow: 'Copy removed',
    tone: 'success',
    next: 'The uploader can still answer with a counter-notice.',
  },
  CounterNoticed: {
    name: 'Counter-noticed',
    inRow: 'Counter-noticed',
    tone: 'danger',
    next: 'The provider restores the copy 10 to 14 business days after it received the counter-notice, unless it is told that you have gone to court (§ 512(g)). Ask a lawyer now.',
  },
  Restored: {
    name: 'Restored',
    inRow: 'Copy restored',
    tone: 'warning',
    next: 'The copy is back. The notice and its evidence stay on file.',
  },
  Rejected: {
    name: 'Rejected',
    inRow: 'Notice rejected',
    tone: 'warning',
    next: 'A notice cannot be edited. If the provider missed something in it, prepare another.',
  },
  Withdrawn: {
    name: 'Withdrawn',
    inRow: 'Notice withdrawn',
    tone: 'neutral',
    next: 'The notice and its evidence stay on file.',
  },
};

export function TakedownBadge({ status }: { status: TakedownStatus }): ReactElement {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].name}</Badge>;
}
