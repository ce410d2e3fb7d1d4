/** Each folder with a tsconfig.json of its own, the largest first, and the source that gets ESLint's type-aware rules. */
export const typedSource = {
  'reference-ui': ['reference-ui/src'],
  server: ['server/src', 'migrations', 'common'],
  'server/bench': ['server/bench'],
  cli: ['cli/src'],
  sdk: ['sdk/src', 'sdk/examples'],
};

export const unitTests = ['**/*.test.{ts,tsx}'];
