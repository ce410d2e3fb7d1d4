import type { SignInFailure } from '@licet/sdk';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { Notice } from '../../ui/notice';

const messages: Record<SignInFailure, string> = {
  denied: 'The login was cancelled or refused at your provider. Try again, or use your password.',
  expired: 'That login took too long, or began in another browser. Please try again.',
  'unverified-address': 'Your provider has not verified your email address. Verify it there, or use a password here.',
  'provider-failed': 'Your provider could not be reached, or could not log you in. Try again, or use your password.',
  'account-disabled': 'Account is disabled',
  'rate-limited': 'Too many attempts. Try again in a minute.',
};

/** Anyone can write the address, so only our own words are shown. */
export function ProviderFailure(): ReactElement | null {
  const [params] = useSearchParams();
  const message = Object.entries(messages).find(([code]) => code === params.get('error'))?.[1];
  return message ? <Notice tone="danger">{message}</Notice> : null;
}
