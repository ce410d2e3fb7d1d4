import type { Webhook, WebhookAction, WebhookWithSecret } from '@licet/sdk';
import { useDeleteWebhook, useTestWebhook, useUpdateWebhook } from '@licet/sdk/react';
import { Ellipsis, KeyRound, Pause, Pencil, Play, Send, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useUrlState } from '../../lib/url-state';
import { Button, IconButton } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Menu, MenuItem, MenuSeparator } from '../../ui/menu';
import { reportFailure, toast } from '../../ui/toast';
import { RotateDialog } from './rotate-dialog';
import { SecretDialog } from './secret-dialog';
import { WebhookDialog } from './webhook-dialog';

export function WebhookActions({ webhook }: { webhook: Webhook }): ReactElement {
  const { id, name } = webhook;
  const may = (action: WebhookAction): boolean => webhook.allowedActions.includes(action);
  const navigate = useNavigate();
  const [, changeUrl] = useUrlState();
  const [asking, setAsking] = useState<WebhookAction>();
  const [rotated, setRotated] = useState<WebhookWithSecret>();
  const close = (): void => setAsking(undefined);

  const edit = useUpdateWebhook();
  const pause = useUpdateWebhook({
    mutation: {
      onSuccess: ({ paused }) => toast.success(paused ? 'Webhook paused' : 'Webhook resumed'),
      onError: reportFailure('The webhook was not changed'),
    },
  });
  const test = useTestWebhook({
    mutation: {
      onSuccess: (delivery) => changeUrl({ delivery: delivery.id }),
      onError: reportFailure('The test event was not sent'),
    },
  });
  const remove = useDeleteWebhook({
    mutation: {
      async onSuccess() {
        toast.success('Webhook deleted');
        await navigate('/settings/webhooks', { replace: true });
      },
    },
  });
  const setPaused = (paused: boolean): void => pause.mutate({ id, data: { paused } });

  return (
    <>
      {may('resume') && (
        <Button variant="primary" icon={Play} isPending={pause.isPending} onPress={() => setPaused(false)}>
          Resume
        </Button>
      )}
      <Button
        variant={may('test') ? 'primary' : 'secondary'}
        icon={Send}
        unavailable={!may('test') && 'Resume the webhook first.'}
        isPending={test.isPending}
        onPress={() => test.mutate({ id })}
      >
        Send test event
      </Button>
      <Menu trigger={<IconButton icon={Ellipsis} label="More actions" />}>
        {may('edit') && (
          <MenuItem icon={Pencil} onAction={() => setAsking('edit')}>
            Edit
          </MenuItem>
        )}
        {may('rotateSecret') && (
          <MenuItem icon={KeyRound} onAction={() => setAsking('rotateSecret')}>
            Rotate secret
          </MenuItem>
        )}
        {may('pause') && (
          <MenuItem icon={Pause} onAction={() => setPaused(true)}>
            Pause
          </MenuItem>
        )}
        <MenuSeparator />
        {may('delete') && (
          <MenuItem icon={Trash2} isDestructive onAction={() => setAsking('delete')}>
            Delete
          </MenuItem>
        )}
      </Menu>

      {asking === 'edit' && (
        <WebhookDialog webhook={webhook} onSave={(data) => edit.mutateAsync({ id, data })} onClose={close} />
      )}
      {asking === 'rotateSecret' && <RotateDialog webhook={webhook} onRotated={setRotated} onClose={close} />}
      {rotated && <SecretDialog made={rotated} onClose={() => setRotated(undefined)} />}
      <ConfirmDialog
        isOpen={asking === 'delete'}
        onOpenChange={close}
        title={`Delete ${name}?`}
        description="Nothing more is sent to it, and its delivery log is deleted. This cannot be undone."
        confirmLabel="Delete"
        isDestructive
        onConfirm={() => remove.mutateAsync({ id })}
      />
    </>
  );
}
