import type { WebhookWithSecret } from '@licet/sdk';
import { useCreateWebhook, useListWebhooks } from '@licet/sdk/react';
import { Plus, Webhook } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useCurrentUser } from '../../lib/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { LinkRow, LinkRows } from '../../ui/link-row';
import { EmptyState, QueryState } from '../../ui/states';
import { WebhookBadge } from './badges';
import { SecretDialog } from './secret-dialog';
import { WebhookDialog } from './webhook-dialog';

export function WebhooksCard(): ReactElement {
  const { account } = useCurrentUser();
  const navigate = useNavigate();
  const webhooks = useListWebhooks();
  const create = useCreateWebhook();
  const [isAdding, setAdding] = useState(false);
  const [made, setMade] = useState<WebhookWithSecret>();

  return (
    <Card
      title="Webhooks"
      description={`Tell your own systems what happens to ${account.displayName}.`}
      actions={
        <Button variant="primary" icon={Plus} onPress={() => setAdding(true)}>
          New webhook
        </Button>
      }
    >
      <QueryState query={webhooks} errorTitle="Error loading webhooks" compact>
        {({ results }) =>
          results.length === 0 ? (
            <EmptyState icon={Webhook} title="No webhooks yet" compact>
              Add an address, and each approval, upload or statement is sent to it as it happens.
            </EmptyState>
          ) : (
            <LinkRows>
              {results.map((webhook) => (
                <LinkRow
                  key={webhook.id}
                  to={`/settings/webhooks/${webhook.id}`}
                  title={webhook.name}
                  detail={<span className="block truncate font-mono text-xs leading-5">{webhook.url}</span>}
                  badges={
                    <>
                      {webhook.makerHasLeft && <Badge tone="warning">Its maker has left</Badge>}
                      <WebhookBadge webhook={webhook} />
                    </>
                  }
                />
              ))}
            </LinkRows>
          )
        }
      </QueryState>
      {isAdding && (
        <WebhookDialog onSave={(data) => create.mutateAsync({ data }).then(setMade)} onClose={() => setAdding(false)} />
      )}
      {made && <SecretDialog made={made} onClose={() => void navigate(`/settings/webhooks/${made.webhook.id}`)} />}
    </Card>
  );
}
