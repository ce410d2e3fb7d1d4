// Runs tsc's checks and ESLint on one part. They share a program, so its types are worked out once.
import path from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript';
import { typedSource, unitTests } from '../lib/parts.mjs';

const [part] = process.argv.slice(2);
const host = { getCanonicalFileName: (name) => name, getCurrentDirectory: process.cwd, getNewLine: () => '\n' };

function createProgram() {
  const onUnRecoverableConfigFileDiagnostic = (fault) => {
    throw new Error(ts.formatDiagnostic(fault, host));
  };
  const { fileNames, options, errors } = ts.getParsedCommandLineOfConfigFile(
    path.resolve(part, 'tsconfig.json'),
    {},
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic },
  );
  return ts.createProgram({ rootNames: fileNames, options, configFileParsingDiagnostics: errors });
}

const program = createProgram();
const typeFaults = ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host);

const eslint = new ESLint({
  errorOnUnmatchedPattern: false,
  overrideConfig: {
    files: ['**/*.{ts,tsx}'],
    ignores: unitTests,
    languageOptions: { parserOptions: { project: null, programs: [program] } },
  },
});
const lintFaults = await (await eslint.loadFormatter()).format(await eslint.lintFiles(typedSource[part]));

process.stdout.write(typeFaults + lintFaults);
if (typeFaults || lintFaults) process.exitCode = 1;
