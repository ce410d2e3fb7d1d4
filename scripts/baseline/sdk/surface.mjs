import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { fromRoot } from '../../lib/paths.mjs';

/** The hand-written types that a program writes. It reads all the others. */
const WRITTEN_BY_CALLERS = /(Options|Source|Input|^TrackedEvent)$/;

/**
 * For each entry point: the names of its `values` and `types`, the parameters of its `calls`, and the members of its
 * `inputs` and `results`. A `?` marks what is optional. The members of generated types are the contract's to keep.
 */
export function readSurface() {
  const { exports } = JSON.parse(readFileSync(fromRoot('sdk/package.json'), 'utf8'));
  const entries = Object.entries(exports)
    .filter(([, target]) => target.import)
    .map(([entry, target]) => [entry, fromRoot('sdk/src', `${path.basename(target.import, '.js')}.ts`)]);
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    {
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      target: ts.ScriptTarget.ES2022,
      strict: true,
      types: [],
    },
  );
  const checker = program.getTypeChecker();
  return Object.fromEntries(entries.map(([entry, file]) => [entry, readEntry(checker, program.getSourceFile(file))]));
}

const isIn = (folder, symbol) =>
  symbol.declarations?.some((node) => node.getSourceFile().fileName.startsWith(fromRoot(folder, '/')));
const marked = (name, isOptional) => (isOptional ? `${name}?` : name);
const byName = (a, b) => (a.name < b.name ? -1 : 1);

function readEntry(checker, source) {
  const entry = { values: [], types: [], calls: {}, inputs: {}, results: {} };
  const propertiesOf = (type) => type.getProperties().toSorted(byName);

  /** Those of every branch of a union, and the texts that it allows. */
  function membersOf(type) {
    if (type.isUnion()) return [...new Set(type.types.flatMap(membersOf))].sort();
    if (type.isStringLiteral()) return [`'${type.value}'`];
    return propertiesOf(type)
      .filter((member) => isIn('sdk', member))
      .map(({ name, flags }) => marked(name, flags & ts.SymbolFlags.Optional));
  }

  function addCall(name, symbol) {
    const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
    if (!signature) return;
    entry.calls[name] = signature.parameters.map((parameter) => {
      const declaration = parameter.valueDeclaration;
      const type = checker.getNonNullableType(checker.getTypeOfSymbol(parameter));
      // These two inputs have no type with a name of its own.
      if (type.symbol?.name === 'MutationHookOptions') {
        entry.inputs[`${name} variables`] = membersOf(checker.getTypeArguments(type)[1]);
      }
      const isProps = ts.isObjectBindingPattern(declaration.name);
      if (isProps) entry.inputs[`${name} props`] = membersOf(type);
      return marked(isProps ? 'props' : parameter.name, checker.isOptionalParameter(declaration));
    });
  }

  function addType(name, type) {
    const bases = type.isClass() ? checker.getBaseTypes(type).map((base) => `extends ${base.symbol.name}`) : [];
    const members = [...bases, ...membersOf(type)];
    if (members.length > 0) entry[WRITTEN_BY_CALLERS.test(name) ? 'inputs' : 'results'][name] = members;
    if (name === 'TraceClient') for (const method of propertiesOf(type)) addCall(`trace.${method.name}`, method);
    if (name !== 'Licet') return;
    for (const resource of propertiesOf(type)) {
      addCall(`licet.${resource.name}`, resource);
      for (const method of propertiesOf(checker.getTypeOfSymbol(resource))) {
        addCall(`licet.${resource.name}.${method.name}`, method);
      }
    }
  }

  for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(source)).toSorted(byName)) {
    const { name } = exported;
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const isTypeOnly = exported.declarations.some(ts.isTypeOnlyImportOrExportDeclaration);
    if (symbol.flags & ts.SymbolFlags.Value && !isTypeOnly) {
      entry.values.push(name);
      addCall(name, symbol);
    }
    if (symbol.flags & ts.SymbolFlags.Type) {
      entry.types.push(name);
      if (isIn('sdk/src', symbol)) addType(name, checker.getDeclaredTypeOfSymbol(symbol));
    }
  }
  return entry;
}
