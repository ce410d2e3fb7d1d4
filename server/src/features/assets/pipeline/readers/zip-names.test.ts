import { expect, it } from 'vitest';
import { nameOf } from './zip-names';

it.each([
  ['UTF-8', Buffer.from('cafe\u0301/夜景.png'), 'café/夜景.png'],
  ['Shift JIS', Buffer.from('836583588367955c2e747874', 'hex'), 'テスト表.txt'],
  ['GBK', Buffer.from('cafdbedd2e637376', 'hex'), '数据.csv'],
  ['code page 437', Buffer.from('r\x82sum\x82.txt', 'latin1'), 'résumé.txt'],
  ['a disguise', Buffer.from('a\\photo\u202egnp.exe'), 'a/photognp.exe'],
])('reads a name in %s that does not state its encoding', (_encoding, fileNameRaw, name) => {
  expect(nameOf({ generalPurposeBitFlag: 0, extraFields: [], fileNameRaw })).toBe(name);
});
