import { ScriptError } from '../lib/processes.mjs';
import { resolveIn } from '../lib/references.mjs';

const httpMethods = ['get', 'head', 'options', 'post', 'put', 'patch', 'delete'];

/** Operations without `x-sdk-method` are byte streams and redirects, which are reached by link, and the steps of tus. */
export function withoutLinkOperations(contract) {
  const isKept = ([key, value]) => !httpMethods.includes(key) || 'x-sdk-method' in value;
  const paths = Object.entries(contract.paths).map(([path, item]) => [
    path,
    Object.fromEntries(Object.entries(item).filter(isKept)),
  ]);
  return { ...contract, paths: Object.fromEntries(paths) };
}

/** What the SDK needs to know about each operation of the contract. */
export function sdkOperations(contract) {
  const operations = Object.entries(contract.paths).flatMap(([path, item]) =>
    httpMethods.filter((verb) => item[verb]).map((verb) => describe(contract, path, verb)),
  );

  const taken = new Map();
  for (const { id, resource, method } of operations) {
    const name = `${resource}.${method}`;
    if (taken.has(name)) throw new ScriptError(`${taken.get(name)} and ${id} would both be licet.${name}().`);
    taken.set(name, id);
  }
  return operations;
}

/** Some reads are POSTs, for the size of their filters. Their names give them away. */
export function isQuery({ verb, id }) {
  return verb === 'get' || (verb === 'post' && /^(get|list|search|find|lookup)[A-Z]/.test(id));
}

function describe(contract, path, verb) {
  const item = contract.paths[path];
  const operation = item[verb];
  if (operation.tags?.length !== 1) throw new ScriptError(`${operation.operationId} needs exactly one tag.`);

  const resolve = (node) => resolveIn(contract, node);
  const fieldsOf = (node) => {
    const schema = resolve(node) ?? {};
    return [...Object.keys(schema.properties ?? {}), ...(schema.allOf ?? []).flatMap(fieldsOf)];
  };
  const jsonFields = (message) => fieldsOf(resolve(message)?.content?.['application/json']?.schema);

  const query = [...(item.parameters ?? []), ...(operation.parameters ?? [])].map(resolve);
  const inputs = {
    params: query.filter((parameter) => parameter.in === 'query').map((parameter) => parameter.name),
    body: jsonFields(operation.requestBody),
  };
  const lists = query.filter((parameter) => parameter.in === 'query' && resolve(parameter.schema).type === 'array');
  const isCommaList = ({ explode }) => explode === false;
  if (lists.some(isCommaList) && !lists.every(isCommaList)) {
    throw new ScriptError(`${operation.operationId} must set \`explode\` alike on all its lists.`);
  }
  const isList = operation.operationId.startsWith('list') || jsonFields(operation.responses['200']).includes('results');
  const cursorIn = isList ? Object.keys(inputs).find((place) => inputs[place].includes('lastId')) : undefined;

  return {
    id: operation.operationId,
    verb,
    path,
    resource: operation.tags[0],
    method: operation['x-sdk-method'],
    doc: [operation.summary, operation.description, operation.deprecated && '@deprecated'],
    hasBody: 'requestBody' in operation,
    isLongRunning: operation['x-long-running'] === true,
    hasCommaLists: lists.some(isCommaList),
    isList,
    cursorIn,
  };
}
