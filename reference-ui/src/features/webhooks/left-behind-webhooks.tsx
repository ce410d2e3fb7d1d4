import type { Webhook } from '@licet/sdk';
import { useUpdateWebhook } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Notice } from '../../ui/notice';

/** The webhooks that a member who has just been removed set up. */
export function LeftBehindWebhooks({ webhooks, onClose }: { webhooks: Webhook[]; onClose: () => void }): ReactElement {
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      size="lg"
      title="Their webhooks are still set up"
      description="The organization’s events go to these addresses. Pause any that is not yours, and rotate the secrets of the rest under Webhooks."
    >
      <ul className="divide-y border-y">
        {webhooks.map((webhook) => (
          <WebhookRow key={webhook.id} webhook={webhook} />
        ))}
      </ul>
      <DialogActions>
        <Button onPress={onClose}>Done</Button>
      </DialogActions>
    </Dialog>
  );
}

function WebhookRow({ webhook }: { webhook: Webhook }): ReactElement {
  const update = useUpdateWebhook();
  const { id, name, url, allowedActions } = update.data ?? webhook;
  return (
    <li className="flex flex-wrap items-start gap-3 py-4">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="font-medium">{name}</p>
        <code className="font-mono text-xs text-muted">{url}</code>
      </div>
      {allowedActions.includes('pause') ? (
        <Button
          size="sm"
          aria-label={`Pause ${name}`}
          isPending={update.isPending}
          onPress={() => update.mutate({ id, data: { paused: true } })}
        >
          Pause
        </Button>
      ) : (
        <Badge>Paused</Badge>
      )}
      {update.isError && (
        <Notice tone="danger" className="w-full">
          {errorMessage(update.error)}
        </Notice>
      )}
    </li>
  );
}
