import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { typedSource, unitTests } from './scripts/lib/parts.mjs';

const unusedVariables = ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }];

/** The type-aware rules, for the folders that one tsconfig.json covers. */
function source(project, folders) {
  return {
    files: folders.map((folder) => `${folder}/**/*.{ts,tsx}`),
    ignores: unitTests,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/ban-ts-comment': ['error', { 'ts-expect-error': true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // The contract's length limits count code points, which is what spreading a string gives.
      '@typescript-eslint/no-misused-spread': ['error', { allow: ['string'] }],
      '@typescript-eslint/no-unused-vars': unusedVariables,
      // An abort signal's reason is passed on as it came.
      '@typescript-eslint/prefer-promise-reject-errors': [
        'error',
        { allowThrowingAny: true, allowThrowingUnknown: true },
      ],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  };
}

export default defineConfig(
  globalIgnores([
    '**/dist/',
    '**/generated/',
    '.cache/',
    'data/',
    'clients/',
    '**/test-results/',
    '**/playwright-report/',
  ]),
  {
    extends: [js.configs.recommended],
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'no-warning-comments': 'error' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': unusedVariables },
  },
  Object.entries(typedSource).map(([part, folders]) => source(`${part}/tsconfig.json`, folders)),
  {
    files: ['reference-ui/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
  },
);
