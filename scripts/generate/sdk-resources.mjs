import ts from 'typescript';

/** Writes the table that puts each of orval's functions under `licet.<resource>.<method>`, bound to one client. */
export function renderResources(contract, operations, functionsSource) {
  const { signatures, modelImports } = readFunctions(functionsSource);
  const resources = [...new Set(operations.map(({ resource }) => resource))].map((resource) => {
    const methods = operations
      .filter((operation) => operation.resource === resource)
      .map((operation) => renderMethod(operation, signatures.get(operation.id)));
    const description = contract.tags?.find(({ name }) => name === resource)?.description;
    return `${docComment([description])}${resource}: {\n${methods.join('\n')}\n},`;
  });

  return `import type { RequestOptions, Transport } from '../src/options';
    import { paginate, type PagePromise, wholeList } from '../src/pagination';
    ${modelImports}
    import * as operations from './operations';

    export const createResources = (transport: Transport) => ({\n${resources.join('\n')}\n});

    export type Resources = ReturnType<typeof createResources>;`;
}

function renderMethod(operation, { parameters, result }) {
  // orval orders the arguments (required before optional) and names a body after its type.
  const bodyIndex = operation.hasBody ? parameters.findLastIndex(({ name }) => name !== 'params') : -1;
  const named = parameters.map((parameter, index) =>
    index === bodyIndex ? { ...parameter, name: 'body' } : parameter,
  );
  const declared = named.map(({ name, optional, type }) => `${name}${optional ? '?' : ''}: ${type}, `).join('');

  const passed = named.map(({ name }) => (name === operation.cursorIn ? `{ ...${name}, ...cursor }` : name));
  const call = `operations.${operation.id}(${[...passed, '{ ...options, transport }'].join(', ')})`;

  const listed = operation.cursorIn ? `paginate((cursor) => ${call})` : `wholeList(${call})`;
  const implementation = operation.isList ? `Page${result} => ${listed}` : `${result} => ${call}`;
  return `${docComment(operation.doc)}${operation.method}: (${declared}options?: RequestOptions): ${implementation},`;
}

function docComment(paragraphs) {
  const text = paragraphs
    .filter(Boolean)
    .map((paragraph) => paragraph.trim().replaceAll('*/', '*\\/'))
    .join('\n\n');
  if (!text) return '';
  return text.includes('\n') ? `/**\n${text.replace(/^/gm, ' * ')}\n */\n` : `/** ${text} */\n`;
}

/** The signature of each function, without its last argument (the options), and the import of their types. */
function readFunctions(source) {
  const { statements } = ts.createSourceFile('operations.ts', source, ts.ScriptTarget.Latest, true);
  const signatures = statements
    .filter(ts.isVariableStatement)
    .flatMap((statement) => statement.declarationList.declarations)
    .filter(({ initializer }) => initializer && ts.isArrowFunction(initializer) && initializer.type)
    .map(({ name, initializer }) => [
      name.getText(),
      {
        result: initializer.type.getText(),
        parameters: initializer.parameters.slice(0, -1).map((parameter) => ({
          name: parameter.name.getText(),
          optional: Boolean(parameter.questionToken ?? parameter.initializer),
          type: parameter.type.getText(),
        })),
      },
    ]);
  const models = statements.find((node) => ts.isImportDeclaration(node) && node.moduleSpecifier.text === './models');
  return { signatures: new Map(signatures), modelImports: models.getText() };
}
