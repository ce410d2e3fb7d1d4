import type { EventData } from '../../platform/events/catalogue';
import type { Letter } from '../../platform/letters';

export type TwoStepChange = EventData['account.two_step_changed']['change'];

const WARNING = 'If this was not you, reset your password and tell the operator of this service at once.';

export const twoStepLetters: Record<TwoStepChange, Letter> = {
  on: {
    subject: 'Two-step sign-in is on',
    paragraphs: [
      'Logging in to your Licet account now takes a code from your authenticator app. Keep your recovery codes safe: without the app, they are your only way in.',
      WARNING,
    ],
  },
  off: {
    subject: 'Two-step sign-in is off',
    paragraphs: ['Logging in to your Licet account no longer takes a code.', WARNING],
  },
  recoveryCodes: {
    subject: 'Your recovery codes were replaced',
    paragraphs: ['Your Licet account has new recovery codes. The old ones no longer work.', WARNING],
  },
};

export const twoStepWasReset: Letter = {
  subject: 'An operator turned off your two-step sign-in',
  paragraphs: [
    'Logging in to your Licet account no longer takes a code, and you were logged out everywhere. You can turn it on again under Settings, Security.',
    'If you did not ask for this, reset your password and tell the operator of this service at once.',
  ],
};
