import fc from 'fast-check';
import { expect, it } from 'vitest';
import { extensionOf, readFilename } from './filenames';

it.each([
  ['龍 café "1" 100% #2.PNG', '龍 café "1" 100% #2.PNG'],
  ['../../art.png', 'art.png'],
  ['C:\\Users\\artist\\art.png', 'art.png'],
  ['art\r\n.png', 'art.png'],
  ['art\u202egnp.exe', 'artgnp.exe'],
])('reads %j as %j', (typed, name) => {
  expect(readFilename(typed, '/file')).toBe(name);
});

it.each(['', '  ', '..', 'folder/', 'x'.repeat(256)])('refuses %j', (typed) => {
  expect(() => readFilename(typed, '/file')).toThrow(/name/);
});

it('never gives a folder or a control character, and changes a name only once', () => {
  const property = fc.property(fc.string({ unit: 'binary-ascii' }), (start) => {
    const name = readFilename(`${start}a.png`, '/file');
    return !/[\\/\p{Cc}]/u.test(name) && readFilename(name, '/file') === name;
  });
  fc.assert(property, { seed: 1 });
});

it('takes the last extension, in lower case', () => {
  expect(['a.PNG', 'a.png.exe', 'png', 'a.'].map(extensionOf)).toEqual(['png', 'exe', '', '']);
});
