import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { generate } from 'orval';
import * as prettier from 'prettier';
import { fromRoot } from '../lib/paths.mjs';
import { main } from '../lib/processes.mjs';
import { renderHooks } from './sdk-hooks.mjs';
import { isQuery, sdkOperations, withoutLinkOperations } from './sdk-operations.mjs';
import { renderResources } from './sdk-resources.mjs';
import { modelImports, renderPublicModels, withSignatures } from './sdk-source.mjs';

const banner = '// Generated from openapi/ by `npm run generate`. Do not edit.\n\n';
const generated = (name) => fromRoot('sdk/generated', name);
const handWritten = (file, name) => ({ path: fromRoot('sdk/src', file), name });

const overrideFor = ({ isLongRunning, hasCommaLists }) => ({
  mutator: handWritten('send.ts', isLongRunning ? 'sendLongRunning' : 'send'),
  paramsSerializer: handWritten('url.ts', hasCommaLists ? 'toCommaQuery' : 'toQuery'),
});

/** Answers with the source of a function for each operation, and that of the models. */
async function runOrval(contract, operations) {
  await generate(
    {
      input: { target: structuredClone(contract) },
      output: {
        client: 'fetch',
        target: generated('operations.ts'),
        mode: 'split',
        urlEncodeParameters: true,
        tsconfig: fromRoot('tsconfig.base.json'),
        override: {
          header: false,
          fetch: { includeHttpResponseReturnType: false },
          formData: handWritten('multipart.ts', 'toUploadForm'),
          operations: Object.fromEntries(operations.map((operation) => [operation.id, overrideFor(operation)])),
        },
      },
    },
    fromRoot(),
    { logLevel: 'warn', throwOnError: true },
  );
  const functions = await readFile(generated('operations.ts'), 'utf8');
  const models = await readFile(generated('operations.schemas.ts'), 'utf8');
  await rm(generated('operations.schemas.ts'));
  return {
    functions: withCheckedArguments(functions, operations).replaceAll('./operations.schemas', './models'),
    models,
  };
}

/** orval has no setting for these: it would send a missing id as the text "undefined", and a null filter in a body as null. */
function withCheckedArguments(functions, operations) {
  let source = functions.replace(/encodeURIComponent\(String\((\w+)\)\)/g, 'toSegment($1)');
  for (const { id } of operations.filter((operation) => isQuery(operation) && operation.hasBody)) {
    const start = source.indexOf(`export const ${id} =`);
    source = source.slice(0, start) + source.slice(start).replace('JSON.stringify(', 'toFilterBody(');
  }
  return `import { toFilterBody, toSegment } from '../src/url';\n${source}`;
}

async function write(name, source) {
  const style = await prettier.resolveConfig(generated(name));
  await writeFile(generated(name), await prettier.format(banner + source, { ...style, parser: 'typescript' }));
}

await main(async () => {
  const contract = withoutLinkOperations(
    JSON.parse(await readFile(fromRoot('server/src/generated/openapi.json'), 'utf8')),
  );
  const described = sdkOperations(contract);
  await mkdir(generated(''), { recursive: true });
  const { functions, models } = await runOrval(contract, described);
  const operations = withSignatures(described, functions);
  const imports = modelImports(functions);

  await write('models.ts', models);
  await write('public-models.ts', renderPublicModels(contract, operations, models));
  await write('operations.ts', functions);
  await write('hooks.ts', renderHooks(operations, imports));
  await write('resources.ts', renderResources(contract, operations, imports));
});
