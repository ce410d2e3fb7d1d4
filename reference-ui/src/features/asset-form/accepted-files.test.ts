import type { AssetFormat } from '@licet/sdk';
import { expect, test } from 'vitest';
import { INCOMPATIBLE, sourcesProblem } from './accepted-files';

const image: AssetFormat = { type: 'Image', extensions: ['png', 'psd'] };

test('an extension counts in any case', () => {
  expect(sourcesProblem(['龍 café.PNG'], image)).toBeUndefined();
});

test('an asset needs a file, and every file must suit its type', () => {
  expect(sourcesProblem([], image)).toBe('Add at least one media file');
  expect(sourcesProblem(['cover.png', 'theme.wav'], image)).toBe(INCOMPATIBLE);
});

test('a PSD is accepted only beside another image', () => {
  expect(sourcesProblem(['layers.psd'], image)).toMatch(/needs another image/);
  expect(sourcesProblem(['layers.psd', 'flat.png'], image)).toBeUndefined();
});
