import { callOf, declare, docComment } from './sdk-source.mjs';

/** Writes the table that puts each of orval's functions under `licet.<resource>.<method>`, bound to one client. */
export function renderResources(contract, operations, modelImports) {
  const resources = [...new Set(operations.map(({ resource }) => resource))].map((resource) => {
    const methods = operations.filter((operation) => operation.resource === resource).map(renderMethod);
    const description = contract.tags?.find(({ name }) => name === resource)?.description;
    return `${docComment([description])}${resource}: {\n${methods.join('\n')}\n},`;
  });

  return `import type { RequestOptions, Transport } from '../src/options';
    import { paginate, type PagePromise, wholeList, withCursor } from '../src/pagination';
    ${modelImports}
    import * as operations from './operations';

    export const createResources = (transport: Transport) => ({\n${resources.join('\n')}\n});

    export type Resources = ReturnType<typeof createResources>;`;
}

function renderMethod(operation) {
  const { doc, method, parameters, result, isList, cursorIn } = operation;
  const call = callOf(operation, '{ ...options, transport }', true);
  const listed = cursorIn ? `paginate((cursor) => ${call})` : `wholeList(${call})`;
  const implementation = isList ? `PagePromise<${result}> => ${listed}` : `Promise<${result}> => ${call}`;
  return `${docComment(doc)}${method}: (${declare(parameters)}options?: RequestOptions): ${implementation},`;
}
