import { accessSync, chmodSync, constants } from 'node:fs';
import { createRequire } from 'node:module';

/**
 * The anvil executable for this platform, if it is installed. The package's own launcher is a second Node process that
 * would stand between us and the node when it is time to stop it.
 */
export function findAnvil(): string | undefined {
  const arch = process.arch === 'x64' ? 'amd64' : process.arch;
  const file = process.platform === 'win32' ? 'anvil.exe' : 'anvil';
  try {
    // Resolved from its parent package, because not every package manager hoists it.
    const parent = createRequire(import.meta.url).resolve('@foundry-rs/anvil/package.json');
    const binary = createRequire(parent).resolve(`@foundry-rs/anvil-${process.platform}-${arch}/bin/${file}`);
    if (!isExecutable(binary)) chmodSync(binary, 0o755);
    return binary;
  } catch {
    return undefined;
  }
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
