import { mkdir, readFile, writeFile } from 'node:fs/promises';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { fromRoot } from '../lib/paths.mjs';
import { main, runOrThrow, tool } from '../lib/processes.mjs';

const banner = '// Generated from openapi/ by `npm run generate`. Do not edit.\n\n';

await main(async () => {
  const bundle = fromRoot('server/src/generated/openapi.json');
  await mkdir(fromRoot('server/src/generated'), { recursive: true });
  await runOrThrow('Bundling the contract', [
    ...tool('@redocly/cli', 'redocly'),
    ...['bundle', 'openapi/openapi.yaml', '--output', bundle],
  ]);

  // A field with a default stays optional, because the caller may leave it out.
  const types = await openapiTypescript(JSON.parse(await readFile(bundle, 'utf8')), { defaultNonNullable: false });
  await writeFile(fromRoot('server/src/generated/api.ts'), banner + astToString(types));
});
