const MIN_LENGTH = 8;

/** The props of a field in which a password is chosen. */
export const newPasswordField = {
  type: 'password',
  autoComplete: 'new-password',
  description: `At least ${MIN_LENGTH} characters.`,
  rules: {
    required: 'Choose a password',
    minLength: { value: MIN_LENGTH, message: `Must be at least ${MIN_LENGTH} characters long` },
  },
};

/** The props of the field that confirms who is asking for a change. */
export const currentPasswordField = {
  label: 'Current password',
  type: 'password',
  autoComplete: 'current-password',
  rules: { required: 'Enter your current password' },
};
