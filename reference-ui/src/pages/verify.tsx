import { useLicet } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { AddressForm } from '../features/auth/address-form';
import { AuthLayout } from '../features/auth/auth-layout';
import { BackToLogin } from '../features/auth/back-to-login';
import { isSpentLink } from '../features/auth/spent-link';
import { useVerification } from '../features/auth/use-verification';
import { Waiting } from '../features/auth/waiting';
import { useAskedPage } from '../lib/asked-page';
import { errorMessage } from '../lib/error-message';
import { useSession } from '../lib/session';
import { Button, LinkButton } from '../ui/button';
import { Notice } from '../ui/notice';

const SPENT = 'This link no longer works';

export default function VerifyPage(): ReactElement {
  const [params] = useSearchParams();
  const token = params.get('token');
  if (token) return <Verifying key={token} token={token} />;
  if (params.has('done')) return <Verified />;
  return <RequestLink title="Verify your address" lead="We will mail you a new link. It lasts 24 hours." />;
}

function Verifying({ token }: { token: string }): ReactElement {
  const { user } = useSession();
  const { error, retry } = useVerification(token);

  if (isSpentLink(error) && user?.emailVerified) {
    return (
      <AuthLayout title={SPENT} lead={`It has expired or was already used. Your verified address is ${user.email}.`}>
        <LinkButton to="/home" variant="primary">
          Continue
        </LinkButton>
        <LinkButton to="/settings/profile" className="-mt-3">
          Change address
        </LinkButton>
      </AuthLayout>
    );
  }
  if (isSpentLink(error)) {
    return <RequestLink title={SPENT} lead="If you have used it already, just log in. Otherwise, ask for a new one." />;
  }
  return (
    <AuthLayout title="Verify your address" lead="This confirms that the address is yours.">
      {error === undefined ? (
        <Waiting>Checking your link…</Waiting>
      ) : (
        <>
          <Notice tone="danger">{errorMessage(error)}</Notice>
          <Button variant="primary" onPress={retry}>
            Try again
          </Button>
          <BackToLogin />
        </>
      )}
    </AuthLayout>
  );
}

function Verified(): ReactElement {
  const { user } = useSession();
  return (
    <AuthLayout title="Your address is verified" lead="Thank you. That is all we needed.">
      <LinkButton to={useAskedPage()} variant="primary" replace>
        {user ? 'Continue' : 'Continue to login'}
      </LinkButton>
    </AuthLayout>
  );
}

function RequestLink({ title, lead }: { title: string; lead: string }): ReactElement {
  const licet = useLicet();
  return (
    <AuthLayout title={title} lead={lead}>
      <AddressForm submitLabel="Send a new link" send={licet.auth.resendVerification} />
      <BackToLogin />
    </AuthLayout>
  );
}
