/** The props of a field that takes an authenticator's code or a recovery code. */
export const codeField = {
  label: 'Code',
  description: 'Six digits from your authenticator app, or one of your recovery codes.',
  autoComplete: 'one-time-code',
  spellCheck: 'false',
  rules: { required: 'Enter a code' },
};
