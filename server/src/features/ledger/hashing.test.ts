import { concat, id, keccak256 } from 'ethers';
import { expect, it } from 'vitest';
import { hashRecord } from '../../../../common/ledger/read-certificate';
import { canonicalJson, merkleTree } from './hashing';

it('writes a record the same way whatever the order of its fields', () => {
  expect(canonicalJson({ title: '龍 café', assets: [{ b: 1, a: undefined }] })).toBe(
    '{"assets":[{"b":1}],"title":"龍 café"}',
  );
});

it('takes text that was cut in the middle of an emoji', () => {
  expect(canonicalJson({ title: '🐉🦊'.slice(0, 3) })).toBe('{"title":"🐉\uFFFD"}');
});

it('hashes equal records differently under different salts', () => {
  expect(hashRecord(id('one salt'), '{}')).not.toBe(hashRecord(id('another'), '{}'));
});

it.each([1, 2, 3, 8, 21])('proves each of %i records by hashing sorted pairs', (size) => {
  const hashes = Array.from({ length: size }, (_, index) => id(`record ${index}`));
  const tree = merkleTree(hashes, 1);

  for (const [index, hash] of hashes.entries()) {
    const root = tree.getProof(index).reduce((node, sibling) => keccak256(concat([node, sibling].sort())), hash);
    expect(root).toBe(tree.root);
  }
});

it('gives the same records a new root in a later transaction', () => {
  expect(merkleTree([id('record')], 1).root).not.toBe(merkleTree([id('record')], 2).root);
});
