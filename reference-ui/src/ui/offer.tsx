import type { Offer, OfferStatus } from '@licet/sdk';
import type { ReactElement } from 'react';
import { DAY_MS } from '../lib/dates';
import { formatCount } from '../lib/numbers';
import { Badge } from './badge';
import { Button } from './button';
import { CopyableValue } from './copyable-value';
import { Dialog, DialogActions } from './dialog';
import type { Tone } from './tone';

export const offerLifetimes = [
  ...[1, 7, 30, 90].map((days) => ({ value: String(days), label: `After ${formatCount(days, 'day')}` })),
  { value: 'never', label: 'Never' },
];

export function offerExpiry(lifetime: string): string | undefined {
  return lifetime === 'never' ? undefined : new Date(Date.now() + Number(lifetime) * DAY_MS).toISOString();
}

const tones: Record<OfferStatus, Tone> = {
  Open: 'info',
  Accepted: 'success',
  Declined: 'warning',
  Withdrawn: 'neutral',
  Expired: 'neutral',
};

export function OfferBadge({ offer: { status } }: { offer: Pick<Offer, 'status'> }): ReactElement {
  return <Badge tone={tones[status]}>{status}</Badge>;
}

export function OfferLinkDialog({
  offer,
  link,
  onClose,
}: {
  offer: Offer;
  link: string;
  onClose: () => void;
}): ReactElement {
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={false}
      title="Copy the link now"
      description={`It is shown only once. Whoever claims it first can open ${formatCount(offer.assetCount, 'asset')} of yours.`}
    >
      <CopyableValue label="Link" value={link} wrap />
      <DialogActions>
        <Button variant="primary" onPress={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}
