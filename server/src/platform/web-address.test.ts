import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readWebAddress } from './web-address';

it.each([
  [' HTTPS://Example.com/Play?a=1#b ', 'https://example.com/Play?a=1#b'],
  ['example.com/a b', 'http://example.com/a%20b'],
  ['example.com:8080/build', 'http://example.com:8080/build'],
  ['localhost:3000', 'http://localhost:3000/'],
  ['builds/latest', 'http://builds/latest'],
  ['//example.com', 'http://example.com/'],
  ['example.com/?next=https://example.org', 'http://example.com/?next=https://example.org'],
  ['café.example', 'http://xn--caf-dma.example/'],
])('reads %s', (typed, address) => {
  expect(readWebAddress(typed)).toBe(address);
});

it.each([
  '',
  'javascript:alert(1)',
  ' JavaScript:1',
  'java\nscript:alert(1)',
  'data:text/html,hello',
  'ftp://example.com',
  'tel:5550',
  'someone@example.com',
  '/builds/game.zip',
  './game.zip',
  'C:\\builds\\game.zip',
  'not an address',
  'http://',
  'https://example.com/a\nhttps://example.com/b',
  `example.com/${'é'.repeat(400)}`,
])('refuses %j', (typed) => {
  expect(readWebAddress(typed)).toBeUndefined();
});

it('gives only web addresses, which read as themselves', () => {
  const typed = fc.oneof(fc.webUrl({ withQueryParameters: true }), fc.domain(), fc.string());
  const property = fc.property(typed, (text) => {
    const address = readWebAddress(text);
    fc.pre(address !== undefined);
    expect(address).toMatch(/^https?:\/\//);
    expect(readWebAddress(address)).toBe(address);
  });
  fc.assert(property, { seed: 1 });
});
