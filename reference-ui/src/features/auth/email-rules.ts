export const emailRules = {
  required: 'Enter your email address',
  pattern: { value: /^\s*[^\s@]+@[^\s@]+\s*$/, message: 'Invalid email address' },
};
