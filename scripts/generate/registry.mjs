// Compiles the registry contract to server/src/generated/registry.ts.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import solc from 'solc';

const SOURCE = new URL('../../server/contracts/Registry.sol', import.meta.url);
const TARGET = new URL('../../server/src/generated/registry.ts', import.meta.url);

const input = {
  language: 'Solidity',
  sources: { 'Registry.sol': { content: await readFile(SOURCE, 'utf8') } },
  settings: {
    optimizer: { enabled: true, runs: 200 },
    // Some EVM chains lack the opcodes of later versions.
    evmVersion: 'paris',
    // Without the metadata hash, comments and line endings cannot change the bytecode.
    metadata: { appendCBOR: false, bytecodeHash: 'none' },
    outputSelection: { 'Registry.sol': { Registry: ['abi', 'evm.bytecode.object'] } },
  },
};

const output = JSON.parse(solc.compile(JSON.stringify(input)));
const problems = output.errors ?? [];
for (const problem of problems) console.error(problem.formattedMessage);
if (problems.some((problem) => problem.severity === 'error')) process.exit(1);

const { abi, evm } = output.contracts['Registry.sol'].Registry;
await mkdir(new URL('.', TARGET), { recursive: true });
await writeFile(
  TARGET,
  `// Generated from server/contracts/Registry.sol by \`npm run generate\`. Do not edit.

export const registryAbi = ${JSON.stringify(abi, null, 2)} as const;

export const registryBytecode =
  '0x${evm.bytecode.object}';
`,
);
