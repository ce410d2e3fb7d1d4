import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const inSdk = (...segments) => path.join(fileURLToPath(new URL('.', import.meta.url)), ...segments);
const entries = ['index', 'react', 'trace'].map((name) => inSdk('src', `${name}.ts`));

/** Node resolves no import without its extension, in code or in types. */
const withExtensions = (source) => source.replace(/(from |import\()(['"])(\.\.?\/[^'"]+)\2/g, '$1$2$3.js$2');

/** One file for each module, so that the entries share one LicetError and a bundler keeps only what is used. */
function compile(folder, module, type) {
  const program = ts.createProgram(entries, {
    module,
    moduleResolution: type === 'module' ? ts.ModuleResolutionKind.Bundler : ts.ModuleResolutionKind.Node10,
    target: ts.ScriptTarget.ES2022,
    types: [],
    strict: true,
    skipLibCheck: true,
    declaration: true,
    rootDir: inSdk(),
    outDir: inSdk('dist', folder),
  });
  const { diagnostics } = program.emit(undefined, (file, source) => {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, withExtensions(source));
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  writeFileSync(inSdk('dist', folder, 'package.json'), JSON.stringify({ type, sideEffects: false }));
}

rmSync(inSdk('dist'), { recursive: true, force: true });
compile('esm', ts.ModuleKind.ES2022, 'module');
compile('cjs', ts.ModuleKind.CommonJS, 'commonjs');
