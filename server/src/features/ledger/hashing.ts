import { SimpleMerkleTree } from '@openzeppelin/merkle-tree';
import canonicalize from 'canonicalize';
import { id } from 'ethers';
import { present } from '../../platform/collections';

/** RFC 8785. It refuses half a surrogate pair, which a request can carry, so that becomes U+FFFD first. */
export function canonicalJson(value: object): string {
  const wellFormed: unknown = JSON.parse(JSON.stringify(value), (_key, item: unknown) =>
    typeof item === 'string' ? Buffer.from(item).toString() : item,
  );
  return present(canonicalize(wellFormed), 'canonical JSON');
}

/**
 * The records keep their indexes in the tree. One more leaf names the transaction's nonce, because the registry takes a
 * root only once, and a database restored from a backup would send the same records again.
 */
export function merkleTree(hashes: readonly string[], nonce: number): SimpleMerkleTree {
  return SimpleMerkleTree.of([...hashes, id(`licet-batch/${nonce}`)]);
}
