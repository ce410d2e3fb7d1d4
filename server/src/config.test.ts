import { expect, test } from 'vitest';
import { assertSafeToServe, readConfig } from './config';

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
