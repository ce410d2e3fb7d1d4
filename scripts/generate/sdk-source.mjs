import ts from 'typescript';

const statementsOf = (source) => ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true).statements;

/** Adds to each operation the `parameters` and `result` of its function in orval's source, without the options. */
export function withSignatures(operations, source) {
  const functions = new Map(
    statementsOf(source)
      .filter(ts.isVariableStatement)
      .flatMap((statement) => statement.declarationList.declarations)
      .map(({ name, initializer }) => [name.getText(), initializer]),
  );
  return operations.map((operation) => {
    const { parameters, type } = functions.get(operation.id);
    const inputs = parameters.slice(0, -1);
    // orval orders the arguments (required before optional) and names a body after its type.
    const body = operation.hasBody ? inputs.findLast(({ name }) => name.getText() !== 'params') : undefined;
    return {
      ...operation,
      result: type.typeArguments[0].getText(),
      parameters: inputs.map((parameter) => ({
        name: parameter === body ? 'body' : parameter.name.getText(),
        optional: Boolean(parameter.questionToken ?? parameter.initializer),
        type: parameter.type.getText(),
      })),
    };
  });
}

/** The statement with which orval's source imports the models. */
export function modelImports(source) {
  return statementsOf(source)
    .find((node) => ts.isImportDeclaration(node) && node.moduleSpecifier.text === './models')
    .getText();
}

/**
 * Exports the contract's schemas and each operation's parameters. orval also names every inline schema, but such a name
 * would go as soon as the contract gave that schema one of its own.
 */
export function renderPublicModels(contract, operations, modelsSource) {
  const names = [
    ...Object.keys(contract.components.schemas),
    ...operations.flatMap(({ parameters }) =>
      parameters.filter(({ name }) => name === 'params').map(({ type }) => type),
    ),
  ];
  const values = new Set(
    statementsOf(modelsSource)
      .filter(ts.isVariableStatement)
      .map((statement) => statement.declarationList.declarations[0].name.getText()),
  );
  const exported = names.sort().map((name) => (values.has(name) ? name : `type ${name}`));
  return `export { ${exported.join(', ')} } from './models';`;
}

export const declare = (parameters) =>
  parameters.map(({ name, optional, type }) => `${name}${optional ? '?' : ''}: ${type}, `).join('');

/** A call of orval's function. With `paged`, a `cursor` is in scope. */
export function callOf({ id, parameters, cursorIn }, options, paged = false) {
  const passed = parameters.map(({ name }) => (paged && name === cursorIn ? `withCursor(${name}, cursor)` : name));
  return `operations.${id}(${[...passed, options].join(', ')})`;
}

export function docComment(paragraphs) {
  const text = paragraphs
    .filter(Boolean)
    .map((paragraph) => paragraph.trim().replaceAll('*/', '*\\/'))
    .join('\n\n');
  if (!text) return '';
  return text.includes('\n') ? `/**\n${text.replace(/^/gm, ' * ')}\n */\n` : `/** ${text} */\n`;
}
