import type { Letter, LinkLetter } from '../../platform/letters';

const IGNORE = 'If this was not you, you can ignore this mail.';

export const verifyAddress: LinkLetter = {
  subject: 'Verify your email address',
  paragraphs: [
    'Welcome to Licet. Confirm that this address is yours to finish signing up. The link lasts 24 hours.',
    IGNORE,
  ],
  action: { label: 'Verify my address', path: '/verify' },
};

export const confirmNewAddress: LinkLetter = {
  subject: 'Confirm your new email address',
  paragraphs: ['Confirm that you want to use this address for your Licet account. The link lasts 24 hours.', IGNORE],
  action: { label: 'Use this address', path: '/verify' },
};

export const resetPassword: LinkLetter = {
  subject: 'Reset your password',
  paragraphs: ['Someone asked to reset the password of your Licet account. The link lasts one hour.', IGNORE],
  action: { label: 'Choose a new password', path: '/reset' },
};

export const alreadyRegistered: LinkLetter = {
  subject: 'You already have a Licet account',
  paragraphs: [
    'Someone tried to sign up with this address, which already has an account. To get in, log in with its password, or choose a new one within the hour.',
    IGNORE,
  ],
  action: resetPassword.action,
};

export const passwordChanged: Letter = {
  subject: 'Your password was changed',
  paragraphs: [
    'The password of your Licet account was just changed. If this was not you, reset it now.',
    'API keys, webhooks and linked sign-in providers keep working. If someone else has been in your account, check them under Settings.',
  ],
  action: { label: 'Reset my password', path: '/reset' },
};

export function addressChanged(newAddress: string): Letter {
  return {
    subject: 'Your email address was changed',
    paragraphs: [
      `Your Licet account now uses ${newAddress}. If this was not you, tell the operator of this service at once.`,
    ],
  };
}
