import type { ApiKeyWithSecret } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { CopyableValue } from '../../ui/copyable-value';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Notice } from '../../ui/notice';

export function SecretDialog({ made, onClose }: { made: ApiKeyWithSecret; onClose: () => void }): ReactElement {
  const values = [
    { label: 'API key', value: made.secret },
    {
      label: 'Command to try it',
      value: `export LICET_URL=${location.origin}\nexport LICET_TOKEN=${made.secret}\nlicet whoami`,
    },
  ];

  return (
    <Dialog isOpen onOpenChange={onClose} isDismissable={false} size="lg" title="Your API key">
      <Notice tone="warning" title="It is shown only once">
        Whoever has it can act as {made.apiKey.account.displayName}. If you lose it, revoke it and make another.
      </Notice>
      {values.map(({ label, value }) => (
        <div key={label} role="group" aria-label={label} className="[&_button]:self-start [&_code]:whitespace-pre-wrap">
          <p className="mb-1.5 font-medium">{label}</p>
          <CopyableValue label={label} value={value} wrap />
        </div>
      ))}
      <DialogActions>
        <Button variant="primary" onPress={onClose}>
          I have saved the key
        </Button>
      </DialogActions>
    </Dialog>
  );
}
