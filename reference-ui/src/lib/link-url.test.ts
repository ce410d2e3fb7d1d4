import { expect, test } from 'vitest';
import { readLinkUrl } from './link-url';

test.each([
  [' example.com/play ', 'http://example.com/play'],
  ['example.com:8080/play', 'http://example.com:8080/play'],
  ['https://example.com', 'https://example.com'],
])('%j is read as %s', (text, url) => {
  expect(readLinkUrl(text)).toBe(url);
});

test.each(['', 'two words', 'ftp://example.com', 'mailto:studio@example.com', 'https://'])(
  '%j is no web address',
  (text) => {
    expect(readLinkUrl(text)).toBeUndefined();
  },
);
