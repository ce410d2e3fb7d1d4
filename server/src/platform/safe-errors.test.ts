import { expect, test } from 'vitest';
import { reasonOf, secretHider, traceOf } from './safe-errors';

test.each([
  ["Duplicate entry 'it's-a-token' for key 'users.email'", "Duplicate entry '…' for key 'users.email'"],
  [
    "Incorrect integer value: 'a-token' for column 'n' at row 1",
    "Incorrect integer value: '…' for column 'n' at row 1",
  ],
  ["the right syntax to use near 'a-token' at line 1", "the right syntax to use near '…' at line 1"],
])('a value that MySQL quotes is left out: %s', (sqlMessage, safe) => {
  const cause = Object.assign(new Error(`insert into t values ('a-token') - ${sqlMessage}`), { sqlMessage });
  expect(reasonOf(cause)).toBe(safe);
  expect(traceOf(new Error('Failed', { cause }))).toContain(`caused by Error: ${safe}\n    at `);
  expect(traceOf(new Error('Failed', { cause }))).not.toContain('a-token');
});

test("the settings' secrets are hidden in each spelling, and the rest of a URL is not", () => {
  const hide = secretHider({
    DATABASE_URL: 'mysql://licet:p%40ssword-1@db.example/licet',
    CHAIN_RPC_URL: 'https://rpc.example/mainnet?key=0123456789abcdef',
    S3_SECRET_ACCESS_KEY: 'a "quoted" key',
  });
  expect(hide('p%40ssword-1 p@ssword-1 db.example/licet mainnet?key=0123456789abcdef a \\"quoted\\" key')).toBe(
    '[secret] [secret] db.example/licet mainnet?key=[secret] [secret]',
  );
});
