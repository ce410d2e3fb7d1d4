import type { WebhookWithSecret } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatDateTime } from '../../lib/dates';
import { Button } from '../../ui/button';
import { CopyableValue } from '../../ui/copyable-value';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Notice } from '../../ui/notice';

const SNIPPET = `import { verifyWebhook } from '@licet/sdk';

const event = await verifyWebhook({
  body: await request.text(),
  headers: request.headers,
  secret: process.env.LICET_WEBHOOK_SECRET,
});`;

export function SecretDialog({ made, onClose }: { made: WebhookWithSecret; onClose: () => void }): ReactElement {
  const overlapEnd = made.webhook.previousSecretExpiresAt;
  const values = [
    { label: 'Signing secret', value: made.secret },
    { label: 'Code to check a delivery', value: SNIPPET },
  ];

  return (
    <Dialog isOpen onOpenChange={onClose} isDismissable={false} size="lg" title="Your signing secret">
      <Notice tone="warning" title="It is shown only once">
        Your server needs it to tell real deliveries from forged ones.{' '}
        {overlapEnd ? `The old secret works until ${formatDateTime(overlapEnd)}.` : 'If you lose it, rotate it.'}
      </Notice>
      {values.map(({ label, value }) => (
        <div
          key={label}
          role="group"
          aria-label={label}
          className="[&_button]:self-start [&_code]:[word-break:normal] [&_code]:wrap-anywhere [&_code]:whitespace-pre-wrap"
        >
          <p className="mb-1.5 font-medium">{label}</p>
          <CopyableValue label={label} value={value} wrap />
        </div>
      ))}
      <DialogActions>
        <Button variant="primary" onPress={onClose}>
          I have saved the secret
        </Button>
      </DialogActions>
    </Dialog>
  );
}
