import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { liesWithin, readLocation } from './address';

describe('a location', () => {
  it.each([
    ['example.com', 'http://WWW.Example.com./any/page?x=1#top'],
    ['https://www.example.com/studio/', 'http://example.com/studio'],
    ['example.com/studio', 'https://example.com:443//studio/games/1.png'],
    ['bücher.example/café', 'https://xn--bcher-kva.example/cafe%CC%81/1'],
    ['example.com/?p=12&utm_source=mail', 'https://example.com/?lang=fr&p=12'],
    ['youtube.com/@Studio?si=abc', 'https://m.youtube.com/@studio/videos'],
    ['https://www.youtube.com/watch?v=aB3&t=20&list=PL1', 'https://youtu.be/aB3?si=x'],
    ['youtube.com/shorts/aB3', 'https://www.youtube.com/watch?feature=share&v=aB3'],
    ['twitter.com/Studio', 'https://x.com/studio/status/1'],
    ['facebook.com/profile.php?id=7', 'https://m.facebook.com/profile.php?sk=photos&id=7'],
    ['studio.itch.io', 'https://studio.itch.io/game'],
  ])('%s covers %s', (location, url) => expect(liesWithin(url, location)).toBe(true));

  it.each([
    ['example.com/studio', 'https://example.com/studio-fake'],
    ['example.com/studio', 'https://example.com/Studio'],
    ['example.com/studio', 'https://example.com/studio/../other'],
    ['example.com/studio', 'https://example.com/studio%2Ffake'],
    ['example.com/studio', 'https://example.com/'],
    ['example.com', 'https://example.com.evil.test/'],
    ['example.com', 'https://example.com@evil.test/'],
    ['example.com', 'https://evil.test/example.com'],
    ['example.com', 'https://notexample.com/'],
    ['example.com', 'https://forum.example.com/'],
    ['example.com', 'https://example.com:8443/'],
    ['example.com', 'https://exаmple.com/'],
    ['example.com', 'ftp://example.com/'],
    ['example.com/?p=12', 'https://example.com/?p=123'],
    ['example.com/?p=12', 'https://example.com/?p=12&p=13'],
    ['youtube.com/watch?v=aB3', 'https://youtube.com/watch?v=ab3'],
    ['youtube.com/watch?v=aB3', 'https://youtube.com/watch?v=other&v=aB3'],
    ['youtube.com/playlist?list=PL1', 'https://youtube.com/watch?v=other&list=PL1'],
    ['youtube.com/@studio', 'https://youtube.com/watch?v=aB3'],
    ['instagram.com/p/aB3', 'https://instagram.com/p/ab3'],
    ['youtube.com', 'https://youtube.com/watch?v=aB3'],
  ])('%s does not cover %s', (location, url) => expect(liesWithin(url, location)).toBe(false));

  it.each([
    'youtube.com',
    'https://m.youtube.com/?v=aB3',
    'youtu.be',
    'youtube.com/watch?v=',
    'youtube.com/channel/',
    'twitter.com',
    'instagram.com/p',
    'facebook.com/profile.php',
    'play.google.com/store/apps/details',
    'apps.apple.com/us/app',
  ])('cannot be %s, which everyone shares', (typed) => {
    expect(readLocation(typed)).toEqual({ problem: expect.stringContaining('Anyone can publish on') });
  });

  it.each(['', 'our site', 'studio', '@studio', 'a@example.com', 'javascript:alert(1)', '*.example.com'])(
    'cannot be "%s"',
    (typed) => expect(readLocation(typed)).toHaveProperty('problem'),
  );

  it('is stored without a password, a fragment or tracking', () => {
    expect(readLocation(' https://me:secret@WWW.Example.com/games/?utm_source=x#top ')).toEqual({
      url: 'https://example.com/games',
      key: '//example.com/games',
    });
  });

  it('covers the address that it was made from, and reads back as itself', () => {
    const tail = fc.oneof(fc.webPath(), fc.string({ unit: 'grapheme' }), fc.string());
    const host = fc.constantFrom('example.com', 'www.youtube.com', 'youtu.be', 'x.com', 'facebook.com');
    fc.assert(
      fc.property(host, tail, (name, path) => {
        const typed = `https://${name}/${path}`;
        const location = readLocation(typed);
        if ('problem' in location) return;
        expect(liesWithin(typed, location.url)).toBe(true);
        expect(readLocation(location.url)).toEqual(location);
      }),
      { seed: 24, numRuns: 300 },
    );
  });
});
