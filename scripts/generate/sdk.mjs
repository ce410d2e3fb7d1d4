import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { generate } from 'orval';
import * as prettier from 'prettier';
import { fromRoot } from '../lib/paths.mjs';
import { main } from '../lib/processes.mjs';
import { isQuery, sdkOperations, withoutLinkOperations } from './sdk-operations.mjs';
import { renderResources } from './sdk-resources.mjs';

const banner = '// Generated from openapi/ by `npm run generate`. Do not edit.\n\n';
const generated = (name) => fromRoot('sdk/generated', name);

/** Runs orval, and answers with the client's source and the models' source. */
async function runOrval(contract, name, { override, ...output }) {
  await generate(
    {
      input: { target: structuredClone(contract) },
      output: {
        ...output,
        target: generated(`${name}.ts`),
        mode: 'split',
        urlEncodeParameters: true,
        tsconfig: fromRoot('tsconfig.base.json'),
        override: {
          ...override,
          header: false,
          fetch: { includeHttpResponseReturnType: false },
          formData: { path: fromRoot('sdk/src/multipart.ts'), name: 'toUploadForm' },
        },
      },
    },
    fromRoot(),
    { logLevel: 'warn', throwOnError: true },
  );
  const client = await readFile(generated(`${name}.ts`), 'utf8');
  const models = await readFile(generated(`${name}.schemas.ts`), 'utf8');
  await rm(generated(`${name}.schemas.ts`));
  // Both clients share one copy of the models.
  return { client: withoutNullParameters(client).replaceAll(`./${name}.schemas`, './models'), models };
}

/** orval sends a null as the text "null", which a search would then look for. No parameter of ours can be null. */
function withoutNullParameters(client) {
  return client
    .replace(/(\w+) === null \? 'null' : String\(\1\)/g, 'String($1)')
    .replaceAll('if (value !== undefined)', 'if (value !== undefined && value !== null)');
}

function hookKind(operation) {
  if (!isQuery(operation)) return { useQuery: false, useMutation: true };
  const infinite = operation.cursorIn === 'params' && { useInfinite: true, useInfiniteQueryParam: 'lastId' };
  return { useQuery: true, useMutation: false, ...infinite };
}

async function write(name, source) {
  const style = await prettier.resolveConfig(generated(name));
  await writeFile(generated(name), await prettier.format(banner + source, { ...style, parser: 'typescript' }));
}

await main(async () => {
  const contract = withoutLinkOperations(
    JSON.parse(await readFile(fromRoot('server/src/generated/openapi.json'), 'utf8')),
  );
  const operations = sdkOperations(contract);
  await mkdir(generated(''), { recursive: true });

  const functions = await runOrval(contract, 'operations', {
    client: 'fetch',
    override: { mutator: { path: fromRoot('sdk/src/send.ts'), name: 'send' } },
  });
  const hooks = await runOrval(contract, 'hooks', {
    client: 'react-query',
    httpClient: 'fetch',
    override: {
      mutator: { path: fromRoot('sdk/src/provider.ts'), name: 'useTransport' },
      query: { version: 5 },
      operations: Object.fromEntries(operations.map((operation) => [operation.id, { query: hookKind(operation) }])),
    },
  });

  await write('models.ts', functions.models);
  await write('operations.ts', functions.client);
  await write('hooks.ts', hooks.client);
  await write('resources.ts', renderResources(contract, operations, functions.client));
});
