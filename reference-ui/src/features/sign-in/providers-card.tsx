import type { Identity } from '@licet/sdk';
import { useGetConfiguration, useListIdentities, useUnlinkIdentity } from '@licet/sdk/react';
import { Link2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useCurrentUser } from '../../lib/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { QueryState } from '../../ui/states';
import { RelativeTime } from '../../ui/time';
import { toast } from '../../ui/toast';

export function ProvidersCard(): ReactElement | null {
  const { email } = useCurrentUser();
  const offered = useGetConfiguration().data?.signInProviders ?? [];
  const identities = useListIdentities();
  if (offered.length === 0 && !identities.data?.results.length) return null;

  return (
    <Card title="Linked providers" description="Accounts elsewhere that log you in here.">
      <QueryState query={identities} errorTitle="Error loading providers" compact>
        {({ results }) =>
          results.length === 0 ? (
            <p className="wrap-anywhere text-muted">
              None yet. To link one, log in with {offered.map(({ label }) => label).join(' or ')} as {email}.
            </p>
          ) : (
            <ul className="divide-y">
              {results.map((identity) => (
                <IdentityRow key={identity.id} identity={identity} />
              ))}
            </ul>
          )
        }
      </QueryState>
    </Card>
  );
}

function IdentityRow({ identity }: { identity: Identity }): ReactElement {
  const { id, label, email, canUnlink, linkedAt } = identity;
  const [isAsking, setAsking] = useState(false);
  const unlink = useUnlinkIdentity({ mutation: { onSuccess: () => toast.success(`${label} unlinked`) } });

  return (
    <li className="flex items-center gap-3 py-3 first:pt-0 last:pb-0">
      <span className="grid size-10 shrink-0 place-items-center rounded-control bg-sunken text-muted max-sm:hidden">
        <Link2 className="size-5" />
      </span>
      <div className="min-w-0 flex-1">
        <p className="font-medium first-letter:uppercase">{label}</p>
        <p className="text-xs wrap-anywhere text-muted">
          {email} · Linked <RelativeTime value={linkedAt} />
        </p>
      </div>
      <Button
        size="sm"
        aria-label={`Unlink ${label}`}
        unavailable={!canUnlink && 'This is your only way to log in. Set a password first.'}
        onPress={() => setAsking(true)}
      >
        Unlink
      </Button>
      <ConfirmDialog
        title={`Unlink ${label}?`}
        description="It will be linked again if you log in with it while it has the same email address as this account."
        confirmLabel="Unlink"
        isOpen={isAsking}
        onOpenChange={setAsking}
        onConfirm={() => unlink.mutateAsync({ id })}
      />
    </li>
  );
}
