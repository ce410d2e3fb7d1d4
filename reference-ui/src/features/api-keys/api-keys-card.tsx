import type { ApiKey, ApiKeyWithSecret } from '@licet/sdk';
import { useListApiKeys, useRevokeApiKey } from '@licet/sdk/react';
import { KeyRound, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useCurrentUser } from '../../lib/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { EmptyState, QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';
import { KeyFacts } from './key-facts';
import { NewKeyDialog } from './new-key-dialog';
import { SecretDialog } from './secret-dialog';

export function ApiKeysCard(): ReactElement {
  const { account } = useCurrentUser();
  const keys = useListApiKeys();
  const revoke = useRevokeApiKey({ mutation: { onSuccess: () => toast.success('Key revoked') } });
  const [isMaking, setMaking] = useState(false);
  const [made, setMade] = useState<ApiKeyWithSecret>();
  const [revoking, setRevoking] = useState<ApiKey>();

  return (
    <Card
      title="API keys"
      description={`For scripts and pipelines that act as ${account.displayName}.`}
      actions={
        <Button variant="primary" icon={Plus} onPress={() => setMaking(true)}>
          New key
        </Button>
      }
    >
      <QueryState query={keys} errorTitle="Error loading API keys" compact>
        {({ results }) =>
          results.length === 0 ? (
            <EmptyState icon={KeyRound} title="No API keys yet" compact>
              A key lets the command line and the SDK work without your password.
            </EmptyState>
          ) : (
            <ul className="divide-y border-t">
              {results.map((key) => (
                <li key={key.id} className="flex items-start gap-3 py-4 last:pb-0">
                  <KeyFacts apiKey={key} />
                  <Button size="sm" aria-label={`Revoke ${key.name}`} onPress={() => setRevoking(key)}>
                    Revoke
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </QueryState>
      {isMaking && <NewKeyDialog onMade={setMade} onClose={() => setMaking(false)} />}
      {made && <SecretDialog made={made} onClose={() => setMade(undefined)} />}
      {revoking && (
        <ConfirmDialog
          isOpen
          onOpenChange={() => setRevoking(undefined)}
          title={`Revoke ${revoking.name}?`}
          description="Whatever uses this key stops working at once. This cannot be undone."
          confirmLabel="Revoke"
          isDestructive
          onConfirm={() => revoke.mutateAsync({ id: revoking.id })}
        />
      )}
    </Card>
  );
}
