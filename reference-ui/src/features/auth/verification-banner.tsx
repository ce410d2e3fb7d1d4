import { useResendVerification } from '@licet/sdk/react';
import { useEffect, type ReactElement } from 'react';
import { Link } from 'react-router';
import { useAskedPage } from '../../lib/asked-page';
import { rememberAskedPage } from '../../lib/return-path';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { useReloadOnReturn } from './use-reload-on-return';

/** `email` is known once the person has logged in. */
export function VerificationBanner({ email }: { email: string | undefined }): ReactElement {
  const asked = useAskedPage();
  useEffect(() => rememberAskedPage(asked), [asked]);
  return (
    <Notice tone="warning" title="Email verification is required">
      {email ? (
        <Resend email={email} />
      ) : (
        <p>
          Follow the link that we mailed you, or{' '}
          <Link to="/verify" className="link underline">
            ask for a new one
          </Link>
          .
        </p>
      )}
    </Notice>
  );
}

function Resend({ email }: { email: string }): ReactElement {
  const resend = useResendVerification();
  useReloadOnReturn();
  return (
    <>
      <p className="wrap-anywhere">
        {resend.isSuccess ? `A new link is on its way to ${email}.` : `Follow the link that we mailed to ${email}.`}
      </p>
      {resend.error && <p className="mt-1 font-medium">{resend.error.message}</p>}
      <Button
        size="sm"
        className="mt-3"
        isPending={resend.isPending}
        onPress={() => resend.mutate({ data: { email } })}
      >
        Resend email
      </Button>
    </>
  );
}
