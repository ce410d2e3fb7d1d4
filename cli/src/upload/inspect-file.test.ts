import { expect, it } from 'vitest';
import { type Formats, titleFor, typeFor } from './inspect-file';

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

const assetFormats: Formats['assetFormats'] = [
  { type: 'Model', extensions: ['glb', 'zip'] },
  { type: 'Dataset', extensions: ['zip'] },
];
const formats: Formats = { assetFormats, flags: { asset_types: ['Model', 'Dataset'] } };

it('takes the plain type when several accept the file', () => {
  expect([typeFor(['scans.ZIP'], formats), typeFor(['ship.glb'], formats)]).toEqual(['Dataset', 'Model']);
});

it('lists the accepted types for a file of none', () => {
  expect(() => typeFor(['notes.txt'], formats)).toThrow('The server takes glb, zip.');
});

it('takes a type that holds all of the files, and that is switched on', () => {
  expect(typeFor(['scans.zip', 'ship.glb'], formats)).toBe('Model');
  expect(typeFor(['scans.zip'], { assetFormats, flags: { asset_types: ['Model'] } })).toBe('Model');
});
