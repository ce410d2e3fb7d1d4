import { expect, it } from 'vitest';
import { distinctNames, portableName } from './portable-names';

it.each([
  ['../../etc', '_.._etc'],
  ['..', 'Untitled'],
  ['C:\\Windows', 'C__Windows'],
  ['CON', '_CON'],
  ['Console', 'Console'],
  ['Who? Me. ', 'Who_ Me'],
  ['龍 café', '龍 café'],
])('makes one folder of the title %s', (title, folder) => expect(portableName(title)).toBe(folder));

it('numbers names that a file system would take for one', () => {
  const nameFor = distinctNames();
  const names = ['a.png', 'A.PNG', 'a (2).png', 'é.png', 'e\u0301.png'].map((name) => nameFor(name, 'file'));
  expect(names).toEqual(['a.png', 'A (2).PNG', 'a (2) (2).png', 'é.png', 'e\u0301 (2).png']);
});

it('shortens a name to what a file system takes, and keeps its extension', () => {
  expect(distinctNames()(`${'龍'.repeat(200)}.png`, 'file')).toBe(`${'龍'.repeat(80)}.png`);
});
