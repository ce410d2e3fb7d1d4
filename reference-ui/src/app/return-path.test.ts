import { expect, test } from 'vitest';
import { loginPath, returnPath } from './return-path';

test('signing in leads back to the page that was asked for', () => {
  const asked = '/assets/list?search=red+dragon&page=2';
  const next = new URLSearchParams(loginPath(asked).split('?')[1]).get('next');
  expect(returnPath(next)).toBe(asked);
});

test.each([null, '', 'https://example.com', '//example.com', '/\\example.com', '/\t/example.com'])(
  '%j leads home',
  (next) => {
    expect(returnPath(next)).toBe('/home');
  },
);
