import { isQuery } from './sdk-operations.mjs';
import { callOf, declare, docComment } from './sdk-source.mjs';

/**
 * Writes a TanStack Query hook over each of orval's functions. orval's own hooks repeat every function, and export about
 * nine names for each, all of which a release would have to keep.
 */
export function renderHooks(operations, modelImports) {
  return `import type { InfiniteData, QueryKey, UseInfiniteQueryResult, UseMutationResult, UseQueryResult } from '@tanstack/react-query';
    import type { LicetError } from '../src/errors';
    import { type InfiniteQueryHookOptions, keyOf, type MutationHookOptions, type QueryHookOptions, usePages, useRead, useWrite } from '../src/hooks';
    import { withCursor } from '../src/pagination';
    ${modelImports}
    import * as operations from './operations';

    ${operations.flatMap((operation) => (isQuery(operation) ? renderRead(operation) : renderWrite(operation))).join('\n\n')}`;
}

const hookName = (id) => `use${id.charAt(0).toUpperCase()}${id.slice(1)}`;
const isId = ({ name }) => name !== 'params' && name !== 'body';
const namesOf = (parameters) => parameters.map(({ name }) => name).join(', ');

function renderRead(operation) {
  const { id, path, doc, parameters, result, cursorIn } = operation;
  const inputs = parameters.filter((parameter) => !isId(parameter));
  const keyParameters = parameters.map((parameter) => ({ ...parameter, optional: !isId(parameter) }));
  const keyAndIds = `${id}QueryKey(${namesOf(parameters)}), [${namesOf(parameters.filter(isId))}]`;

  const key = `/** The cache key of \`${hookName(id)}\`. */
    export const ${id}QueryKey = (${declare(keyParameters)}): QueryKey =>
      keyOf(\`${path.replaceAll('{', '${')}\`, ${namesOf(inputs)});`;
  const hook = `${docComment(doc)}export const ${hookName(id)} = <Data = ${result}>(
      ${declare(parameters)}options?: QueryHookOptions<${result}, Data>
    ): UseQueryResult<Data, LicetError> => useRead(${keyAndIds}, (call) => ${callOf(operation, 'call')}, options);`;
  const infinite = `${docComment(doc)}export const ${hookName(id)}Infinite = <Data = InfiniteData<${result}>>(
      ${declare(parameters)}options?: InfiniteQueryHookOptions<${result}, Data>
    ): UseInfiniteQueryResult<Data, LicetError> =>
      usePages(${keyAndIds}, (call, cursor) => ${callOf(operation, 'call', true)}, options);`;
  return cursorIn ? [key, hook, infinite] : [key, hook];
}

function renderWrite(operation) {
  const { id, doc, result } = operation;
  const parameters = operation.parameters.map((parameter) =>
    parameter.name === 'body' ? { ...parameter, name: 'data' } : parameter,
  );
  const variables = parameters.length > 0 ? `{ ${declare(parameters)} }` : 'void';
  const taken = parameters.length > 0 ? `call, { ${namesOf(parameters)} }` : 'call';
  return `${docComment(doc)}export const ${hookName(id)} = <Context = unknown>(
      options?: MutationHookOptions<${result}, ${variables}, Context>
    ): UseMutationResult<${result}, LicetError, ${variables}, Context> =>
      useWrite('${id}', (${taken}) => ${callOf({ id, parameters }, 'call')}, options);`;
}
