import type { Configuration } from '@licet/sdk';
import { expect, it } from 'vitest';
import { titleFor, typeFor } from './inspect-file';

it.each([
  ['art/Harbour at Dusk.png', 'Harbour at Dusk'],
  ['v1.2 final.PNG', 'v1.2 final'],
  ['Oz.png', 'Oz.png'],
  ['🐉🦊.png', '🐉🦊.png'],
  ['cafe\u0301.png', 'caf\u00e9'],
  [`${'a'.repeat(240)}.png`, 'a'.repeat(200)],
])('titles %s', (file, title) => {
  expect(titleFor(file)).toBe(title);
});

const formats: Configuration['assetFormats'] = [
  { type: 'Model', extensions: ['glb', 'zip'] },
  { type: 'Dataset', extensions: ['zip'] },
];

it('takes the plain type when several accept the file', () => {
  expect([typeFor('scans.ZIP', formats), typeFor('ship.glb', formats)]).toEqual(['Dataset', 'Model']);
});

it('lists the accepted types for a file of none', () => {
  expect(() => typeFor('notes.txt', formats)).toThrow('The server takes glb, zip.');
});
