import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assertSafeToServe, readConfig, SETTING_NAMES } from './config';

test('with nothing set, or only empty values, the defaults hold', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: ' ' }, true)).toMatchObject({ PORT: 4000, HOST: '127.0.0.1' });
});

test('every wrong setting is named at once, without its value', () => {
  const read = () =>
    readConfig({ PORT: 'eighty', DATABASE_URL: 'postgres://user:hunter2@host/db', LICET_SECRET_KEY: 'hunter2' }, false);
  expect(read).toThrow(
    /PORT must be a whole number.*\nLICET_SECRET_KEY must be at least 32.*\nDATABASE_URL must be a URL/,
  );
  expect(read).not.toThrow(/hunter2/);
});

test('the public URL is an origin', () => {
  expect(readConfig({ LICET_PUBLIC_URL: 'https://Licet.example.com/' }, false).LICET_PUBLIC_URL).toBe(
    'https://licet.example.com',
  );
  expect(() => readConfig({ LICET_PUBLIC_URL: 'https://example.com/licet' }, false)).toThrow('must have no path');
});

test('a store needs its bucket and both keys, so that neither is ever guessed', () => {
  expect(() => readConfig({ S3_BUCKET: 'files' }, false)).toThrow(
    /S3_ACCESS_KEY_ID must be set.*\nS3_SECRET_ACCESS_KEY/,
  );
  expect(() => readConfig({ S3_ENDPOINT: 'https://s3.example.com' }, false)).toThrow('S3_BUCKET must be set');
  expect(() => readConfig({ S3_PREFIX: '../other' }, false)).toThrow('S3_PREFIX must be a folder');
  expect(readConfig({ S3_PREFIX: '/licet/live/' }, false).S3_PREFIX).toBe('licet/live');
});

test('the demo stays on loopback unless told otherwise', () => {
  const serve = (env: Record<string, string>) => () => assertSafeToServe(readConfig(env, true));
  for (const HOST of ['0.0.0.0', '::', '127.0.0.1.example.com'])
    expect(serve({ HOST })).toThrow('LICET_DEMO_ALLOW_REMOTE');
  for (const HOST of ['localhost', '127.0.0.2', '::1']) expect(serve({ HOST })).not.toThrow();
  expect(serve({ HOST: '0.0.0.0', LICET_DEMO_ALLOW_REMOTE: 'true' })).not.toThrow();
});

test('outside the demo, running without a scanner must be asked for', () => {
  expect(() => assertSafeToServe(readConfig({}, false))).toThrow('LICET_ALLOW_UNSCANNED');
  expect(() => assertSafeToServe(readConfig({ LICET_ALLOW_UNSCANNED: 'true' }, false))).not.toThrow();
});

test('every switch takes true or false, and on or off', () => {
  const config = readConfig({ LICET_MATCHING: 'false', LICET_RATE_LIMITS: 'off', LICET_ALLOW_UNSCANNED: 'on' }, false);
  expect(config).toMatchObject({ LICET_MATCHING: false, LICET_RATE_LIMITS: false, LICET_ALLOW_UNSCANNED: true });
});

test('a chain needs its node and its key, so that neither is ignored', () => {
  expect(() => readConfig({ CHAIN_PRIVATE_KEY: '1'.repeat(64) }, false)).toThrow('CHAIN_RPC_URL must be set');
  expect(() => readConfig({ CHAIN_RPC_URL: 'https://rpc.example.com' }, false)).toThrow(
    'CHAIN_PRIVATE_KEY must be set',
  );
});

test.each([
  ['LICET_SECRETKEY', 'LICET_SECRET_KEY'],
  ['licet_data_dir', 'LICET_DATA_DIR'],
  ['LICET_DATABASE_URL', 'DATABASE_URL'],
  ['LICET_PORT', 'PORT'],
])('%s is refused as a misspelling of %s', (name, meant) => {
  expect(() => readConfig({ [name]: '5000' }, false)).toThrow(`${name} is not a setting. Did you mean ${meant}?`);
});

test('other names that look like settings earn a warning, unless a client or Kubernetes uses them', () => {
  const others = { LICET_TOKEN: 'a', LICET_PORT: 'tcp://10.0.0.1:80', LICET_SERVICE_HOST: '10.0.0.1', HOME: '/' };
  expect(readConfig({ ...others, LICET_THEME: 'dark', SMTP_URI: 'smtp://mail' }, false).warnings).toEqual([
    'LICET_THEME is not a setting, and has no effect.',
    'SMTP_URI is not a setting. Did you mean SMTP_URL?',
  ]);
});

test('a password that would be read as a host is refused, and an encoded one is taken', () => {
  const read = (password: string) => () =>
    readConfig({ DATABASE_URL: `mysql://licet:${password}@db/licet?ssl={}` }, false);
  for (const password of ['p@ss/word', 'ab/cd', '12#34', '12?34', '100%']) {
    expect(read(password)).toThrow(/^DATABASE_URL must have each .* percent-encoded, such as %2F for \/.$/);
  }
  for (const password of ['p@ss', 'ab%2Fcd%23']) expect(read(password)).not.toThrow();
  expect(() => readConfig({ SMTP_URL: 'smtp://mail:587?name=a@b' }, false)).not.toThrow();
});

test('every setting is in the docs', () => {
  const pages = ['settings', 'sign-in', 'ledger'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join();
  expect(SETTING_NAMES.filter((name) => !pages.includes(`\`${name}\``))).toEqual([]);
});
