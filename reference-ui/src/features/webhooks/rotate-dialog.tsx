import type { Webhook, WebhookWithSecret } from '@licet/sdk';
import { useRotateWebhookSecret } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Notice } from '../../ui/notice';
import { RadioGroup } from '../../ui/radio-group';

const overlaps = [
  { value: '24', label: 'In 24 hours', description: 'Until then, each delivery is signed with both.' },
  { value: '168', label: 'In 7 days' },
  { value: '0', label: 'Now', description: 'For a secret that has leaked.' },
];

interface RotateDialogProps {
  webhook: Webhook;
  onRotated: (made: WebhookWithSecret) => void;
  onClose: () => void;
}

export function RotateDialog({ webhook, onRotated, onClose }: RotateDialogProps): ReactElement {
  const rotate = useRotateWebhookSecret();
  const [hours, setHours] = useState('24');
  const [wasOverlapping] = useState(webhook.previousSecretExpiresAt !== undefined);
  return (
    <ConfirmDialog
      isOpen
      onOpenChange={onClose}
      title="Rotate the secret?"
      description="You get a new secret, which signs deliveries at once."
      confirmLabel="Rotate"
      onConfirm={() => rotate.mutateAsync({ id: webhook.id, data: { overlapHours: Number(hours) } }).then(onRotated)}
    >
      <RadioGroup label="The present secret stops" options={overlaps} value={hours} onChange={setHours} />
      {wasOverlapping && <Notice tone="warning">The secret from before the last rotation stops now.</Notice>}
    </ConfirmDialog>
  );
}
