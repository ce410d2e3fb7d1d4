import { getBytes, HDNodeWallet } from 'ethers';

/** Those of anvil and Hardhat, `ganache --deterministic`, `truffle develop`, and BIP 39's first test vector. */
const PUBLISHED_PHRASES = [
  'test test test test test test test test test test test junk',
  'myth like bonus scare over problem client lizard pioneer submit female collect',
  'candy maple cake sugar pudding cream honey rich smooth crumble sweet treat',
  `${'abandon '.repeat(11)}about`,
];
/** Hardhat prints the most. */
const ACCOUNTS_PER_PHRASE = 20;
/** Fewer than one random key in 10^13 has so few different bytes. A small number or a typed pattern does. */
const FEW_BYTES = 16;

let publishedKeys: Set<string> | undefined;

/** Whether anyone could know the key, and so empty its wallet and sign certificates with it. */
export function isPubliclyKnown(privateKey: string): boolean {
  if (new Set(getBytes(privateKey)).size <= FEW_BYTES) return true;
  publishedKeys ??= new Set(PUBLISHED_PHRASES.flatMap(keysOf));
  return publishedKeys.has(privateKey);
}

function keysOf(phrase: string): string[] {
  const accounts = HDNodeWallet.fromPhrase(phrase, undefined, "m/44'/60'/0'/0");
  return Array.from({ length: ACCOUNTS_PER_PHRASE }, (_, index) => accounts.deriveChild(index).privateKey);
}
