import { expect, test } from 'vitest';
import { detour, returnPath } from './return-path';

test.each(['/login', '/login?verify', '/username'])('%s leads back to the page that was asked for', (page) => {
  const asked = '/assets/list?search=red+dragon&page=2#results';
  const next = new URLSearchParams(detour(page, asked).split('?')[1]).get('next');
  expect(returnPath(next)).toBe(asked);
});

test.each([null, '', 'https://example.com', '//example.com', '/\\example.com', '/\t/example.com', '/.//example.com'])(
  '%j leads home',
  (next) => {
    expect(returnPath(next)).toBe('/home');
  },
);
