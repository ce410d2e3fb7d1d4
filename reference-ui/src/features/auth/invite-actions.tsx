import type { CurrentUser, Invite } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router';
import { detour } from '../../lib/return-path';
import { useSession } from '../../lib/session';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { NotYou } from './not-you';
import { RegisterForm } from './register-form';

interface InviteProps {
  invite: Invite;
  token: string;
}

export function SignUpByInvite({ invite, token }: InviteProps): ReactElement {
  const { signIn } = useSession();
  const navigate = useNavigate();

  // The invite is used up by now, so its page is left first. If the login fails, that leaves them on the login form.
  async function enter({ email, password }: { email: string; password: string }): Promise<void> {
    await navigate('/login', { replace: true });
    await signIn({ email, password });
  }

  return (
    <>
      <RegisterForm invite={{ token, email: invite.email }} onRegistered={enter} />
      <p className="text-muted">
        Already have an account?{' '}
        <Link to={detour('/login', `/invite?token=${encodeURIComponent(token)}`)} className="link">
          Log in to accept
        </Link>
      </p>
    </>
  );
}

export function AcceptInvite({ invite, token, user }: InviteProps & { user: CurrentUser }): ReactElement {
  // Not a mutation hook: that would look the invite up again, just when it has been used.
  const licet = useLicet();
  const { reloadUser } = useSession();
  const navigate = useNavigate();
  const form = useForm();

  async function accept(): Promise<void> {
    await licet.admission.acceptInvite({ token });
    await reloadUser();
    await navigate('/home', { replace: true });
    toast.success(`Welcome to ${invite.organization?.displayName ?? 'Licet'}`);
  }

  return (
    <>
      {user.email === invite.email ? (
        <Form form={form} onSubmit={accept}>
          <Button type="submit" variant="primary" isPending={form.formState.isSubmitting}>
            Accept invite
          </Button>
        </Form>
      ) : (
        <Notice tone="warning" className="wrap-anywhere">
          This invite is for {invite.email}. Log out to accept it with that address.
        </Notice>
      )}
      <NotYou email={user.email} />
    </>
  );
}
