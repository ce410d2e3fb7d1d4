import { toBeHex, Wallet } from 'ethers';
import { expect, it } from 'vitest';
import { isPubliclyKnown } from './known-keys';

it.each([
  ["anvil's and Hardhat's first", '0xac0974bec39a17e36ba4a6b4d238ff944bacb478cbed5efcae784d7bf4f2ff80'],
  ["Hardhat's last", '0xdf57089febbacf7ba0bc227dafbffa9fc08a93fdc68e1e42411a14efcf23656e'],
  ["Ganache's first", '0x4f3edf983ac636a65a842ce7c78d9aa706d3b113bce9c46f30d7d21715b23b1d'],
  ["Truffle's first", '0xc87509a1c067bbde78beb793e6fa76530b6382a4c0241e5e4a9ec0a0f44dc0d3'],
  ['a small', toBeHex(123456789, 32)],
  ['a patterned', `0x${'0123456789abcdef'.repeat(4)}`],
])('knows %s key', (_name, key) => {
  expect(isPubliclyKnown(key)).toBe(true);
});

it('takes a random key', () => {
  expect(isPubliclyKnown(Wallet.createRandom().privateKey)).toBe(false);
});
