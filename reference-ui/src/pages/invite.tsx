import { useLicet } from '@licet/sdk/react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { AuthLayout } from '../features/auth/auth-layout';
import { AcceptInvite, SignUpByInvite } from '../features/auth/invite-actions';
import { isSpentLink } from '../features/auth/spent-link';
import { useSession } from '../lib/session';
import { LinkButton } from '../ui/button';
import { QueryState } from '../ui/states';

export default function InvitePage(): ReactElement {
  const licet = useLicet();
  const { user } = useSession();
  const [params] = useSearchParams();
  const token = params.get('token') ?? '';
  const lookup = useQuery({ queryKey: ['invite', token], queryFn: () => licet.admission.lookupInvite({ token }) });
  const invite = lookup.data;

  if (isSpentLink(lookup.error)) {
    return (
      <AuthLayout
        title="This invite no longer works"
        lead="It has expired, was withdrawn or was already used. Ask whoever invited you for a new one."
      >
        <LinkButton to="/home" variant="primary">
          {user ? 'Continue' : 'Continue to login'}
        </LinkButton>
      </AuthLayout>
    );
  }

  const role = invite?.role ? `, with the role of ${invite.role}` : '';
  return (
    <AuthLayout
      title={invite ? `Join ${invite.organization?.displayName ?? 'Licet'}` : 'Your invite'}
      lead={invite && `${invite.invitedBy.displayName} has invited you${role}.`}
    >
      <QueryState query={lookup} errorTitle="Error loading the invite" compact>
        {(found) =>
          user ? (
            <AcceptInvite invite={found} token={token} user={user} />
          ) : (
            <SignUpByInvite invite={found} token={token} />
          )
        }
      </QueryState>
    </AuthLayout>
  );
}
