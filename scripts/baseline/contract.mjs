// Rewrites baseline/openapi.json.
import { copyFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.mjs';

await copyFile(fromRoot('server/src/generated/openapi.json'), fromRoot('baseline/openapi.json'));
