// Rewrites baseline/sdk.json: what a program may rely on in the SDK.
import { mkdir, writeFile } from 'node:fs/promises';
import * as prettier from 'prettier';
import { fromRoot } from '../lib/paths.mjs';
import { readSurface } from './sdk/surface.mjs';

const file = fromRoot('baseline/sdk.json');
const style = await prettier.resolveConfig(file);
await mkdir(fromRoot('baseline'), { recursive: true });
await writeFile(file, await prettier.format(JSON.stringify(readSurface(), null, 2), { ...style, parser: 'json' }));
