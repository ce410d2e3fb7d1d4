import type { ApiKey } from '@licet/sdk';
import { useRevokeApiKey } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { KeyFacts } from './key-facts';

/** The keys that a member who has just been removed made. */
export function LeftBehindKeys({ apiKeys, onClose }: { apiKeys: ApiKey[]; onClose: () => void }): ReactElement {
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      size="lg"
      title="Their API keys still work"
      description="These belong to the organization, but their maker may have kept a copy. Revoke them now, or under API keys once you have replaced them."
    >
      <ul className="divide-y border-y">
        {apiKeys.map((key) => (
          <KeyRow key={key.id} apiKey={key} />
        ))}
      </ul>
      <DialogActions>
        <Button onPress={onClose}>Done</Button>
      </DialogActions>
    </Dialog>
  );
}

function KeyRow({ apiKey }: { apiKey: ApiKey }): ReactElement {
  const revoke = useRevokeApiKey();
  return (
    <li className="flex flex-wrap items-start gap-3 py-4">
      <KeyFacts apiKey={apiKey} />
      {revoke.isSuccess ? (
        <Badge tone="success">Revoked</Badge>
      ) : (
        <Button
          size="sm"
          variant="danger"
          aria-label={`Revoke ${apiKey.name}`}
          isPending={revoke.isPending}
          onPress={() => revoke.mutate({ id: apiKey.id })}
        >
          Revoke
        </Button>
      )}
      {revoke.isError && (
        <Notice tone="danger" className="w-full">
          {errorMessage(revoke.error)}
        </Notice>
      )}
    </li>
  );
}
