import type { TraceKey } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { CopyableValue } from '../../ui/copyable-value';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Disclosure } from '../../ui/disclosure';
import { Notice } from '../../ui/notice';
import { curlExample, nodeExample } from './examples';

export interface KeyDialogProps {
  traceKey: TraceKey;
  onClose: () => void;
}

export function SecretDialog({ traceKey, onClose }: KeyDialogProps): ReactElement {
  const { environment, credentials, disabledAt } = traceKey;
  return (
    <Dialog isOpen onOpenChange={onClose} isDismissable={false} size="lg" title={`Your ${environment} key`}>
      <Notice tone="warning" title="The secret is shown only once">
        Keep it on your servers, never inside the product. If you lose it,{' '}
        {environment === 'Build' ? 'generate a new one.' : 'replace it; your licensors will be told.'}
        {disabledAt && ' The key is still disabled, so enable it when your servers have the new secret.'}
      </Notice>
      <Copyable label="Client ID" value={credentials.clientId} />
      <Copyable label="Client secret" value={credentials.clientSecret ?? credentials.clientSecretPreview} />
      <Disclosure summary="How to use it">
        <Copyable label="Example for your server" value={nodeExample(traceKey)} />
      </Disclosure>
      <DialogActions>
        <Button variant="primary" onPress={onClose}>
          I have saved the secret
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function ExampleDialog({ traceKey, onClose }: KeyDialogProps): ReactElement {
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      size="lg"
      title={`Using the ${traceKey.environment} key`}
      description="Both examples read the secret from the variable LICET_CLIENT_SECRET."
    >
      <Copyable label="Example for your server" value={nodeExample(traceKey)} />
      <Copyable label="Token request, for any language" value={curlExample(traceKey)} />
      <DialogActions>
        <Button onPress={onClose}>Done</Button>
      </DialogActions>
    </Dialog>
  );
}

function Copyable({ label, value }: { label: string; value: string }): ReactElement {
  return (
    <div
      role="group"
      aria-label={label}
      className="[&_button]:self-start [&_code]:break-normal [&_code]:wrap-anywhere [&_code]:whitespace-pre-wrap"
    >
      <p className="mb-1.5 font-medium">{label}</p>
      <CopyableValue label={label} value={value} wrap />
    </div>
  );
}
