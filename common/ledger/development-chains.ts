/** The default of anvil and Hardhat, and that of Ganache and `geth --dev`. */
const DEVELOPMENT_CHAIN_IDS = [31337, 1337];

export function isDevelopmentChain(chainId: number): boolean {
  return DEVELOPMENT_CHAIN_IDS.includes(chainId);
}
