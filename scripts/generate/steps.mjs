import { fromRoot } from '../lib/paths.mjs';
import { runOrThrow } from '../lib/processes.mjs';

/** In order: the SDK is generated from the bundle that the contract step writes. */
export const stepNames = ['contract', 'sdk', 'registry'];

/** Everything in these folders is written by a step. */
export const generatedFolders = ['server/src/generated', 'sdk/generated'];

export function runStep(name, checkout = fromRoot()) {
  return runOrThrow(`Generating ${name}`, [process.execPath, `${checkout}/scripts/generate/${name}.mjs`]);
}
