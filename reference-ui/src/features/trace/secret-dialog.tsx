import type { TraceKey } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { CopyableValue } from '../../ui/copyable-value';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Notice } from '../../ui/notice';

function snippet(clientId: string): string {
  return `import { createTraceClient } from '@licet/sdk/trace';

const trace = createTraceClient({
  baseUrl: '${location.origin}',
  clientId: '${clientId}',
  clientSecret: process.env.LICET_CLIENT_SECRET,
});

const [{ assetId, level }] = await trace.entitlements();
if (level !== 'none') {
  const id = crypto.randomUUID();
  const occurredAt = new Date().toISOString();
  await trace.report([{ id, type: 'usage', assetId, occurredAt }]);
}`;
}

export function SecretDialog({ traceKey, onClose }: { traceKey: TraceKey; onClose: () => void }): ReactElement {
  const { environment, credentials } = traceKey;
  const values = [
    { label: 'Client ID', value: credentials.clientId },
    { label: 'Client secret', value: credentials.clientSecret ?? credentials.clientSecretPreview },
    { label: 'Example for your server', value: snippet(credentials.clientId) },
  ];

  return (
    <Dialog isOpen onOpenChange={onClose} isDismissable={false} size="lg" title={`Your ${environment} key`}>
      <Notice tone="warning" title="The secret is shown only once">
        Keep it on your servers, never inside the product.{' '}
        {environment === 'Build' ? 'If you lose it, generate a new one.' : 'A Launch key cannot be regenerated.'}
      </Notice>
      {values.map(({ label, value }) => (
        <div
          key={label}
          role="group"
          aria-label={label}
          className="[&_code]:break-normal [&_code]:wrap-anywhere [&_code]:whitespace-pre-wrap [&_button]:self-start"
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
