const tests = '\\.test\\.tsx?$';

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

const everywhere = [
  forbid('no-cycles', 'Imports run one way. Move what both files need into a third.', {}, { circular: true }),
  forbid('no-unresolved', 'The import leads nowhere.', {}, { couldNotResolve: true }),
  forbid(
    'declared-packages-only',
    'Add the package to package.json: another package may stop bringing it along.',
    { pathNot: '^sdk/' },
    { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] },
  ),
  forbid(
    'programs-need-no-dev-package',
    'An installed server or CLI has only `dependencies`.',
    { path: '^(server/src|cli/src|migrations|common)/' },
    { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'], pathNot: 'node_modules/@types/' },
  ),
  forbid(
    'source-imports-no-tooling',
    'Tests and scripts are not shipped.',
    {},
    { path: '^(scripts|test|\\w+/test|reference-ui/e2e)/' },
  ),
];

const server = [
  forbid(
    'server-app-is-on-top',
    'main.ts, app.ts, handlers.ts and jobs.ts put the features together. Nothing below imports them.',
    { path: '^server/src/(features|access|platform|adapters)/' },
    { path: '^server/src/(main|app|handlers|jobs)\\.ts$' },
  ),
  forbid(
    'server-foundations-know-no-feature',
    'Features use access, platform and adapters, never the reverse.',
    { path: '^server/src/(access|platform|adapters)/' },
    { path: '^server/src/features/' },
  ),
  forbid(
    'express-stays-in-http',
    'Only server/src/http and app.ts know Express.',
    { pathNot: '^server/src/(http/|app\\.ts$)' },
    { path: 'node_modules/(express|@types/express)[/-]' },
  ),
  forbid(
    'server-imports-no-client',
    'The server shares only the contract with its clients.',
    { path: '^(server|migrations)/' },
    { path: '^(sdk|cli|reference-ui)/' },
  ),
];

const clients = [
  forbid(
    'clients-reach-the-server-through-the-sdk',
    'The UI and the CLI import @licet/sdk, never the server or each other.',
    { path: '^(cli|reference-ui)/' },
    { path: '^(server|migrations|cli|reference-ui)/', pathNot: '^$1/' },
  ),
  forbid(
    'sdk-entry-points-only',
    'Import @licet/sdk, @licet/sdk/react or @licet/sdk/trace, as any other user of the SDK does.',
    { path: '^(cli|reference-ui|sdk/examples)/' },
    { path: '^sdk/(?!examples/)', pathNot: '^sdk/src/(index|react|trace)\\.ts$' },
  ),
  forbid(
    'sdk-stands-alone',
    'The SDK is packed on its own.',
    { path: '^sdk/' },
    { path: '^(server|migrations|common|cli|reference-ui)/' },
  ),
  forbid(
    'common-stands-alone',
    'The server and the CLI both bundle common/, so it knows neither.',
    { path: '^common/' },
    { path: '^(server|migrations|sdk|cli|reference-ui)/' },
  ),
  forbid('common-needs-node', 'common/ does not run in a browser.', { path: '^reference-ui/' }, { path: '^common/' }),
];

const uiLayer = (layers, above) =>
  forbid(
    'ui-layers',
    'In the UI, imports run app -> pages -> features -> ui, lib.',
    { path: `^reference-ui/src/(${layers})/` },
    { path: `^reference-ui/src/(${above})/` },
  );

const ui = [
  uiLayer('pages', 'app'),
  uiLayer('features', 'app|pages'),
  uiLayer('ui|lib', 'app|pages|features'),
  forbid(
    'ui-features-are-independent',
    'Features do not import each other. A page composes them.',
    { path: '^reference-ui/src/features/([^/]+)/' },
    { path: '^reference-ui/src/features/', pathNot: '^reference-ui/src/features/$1/' },
  ),
];

export default {
  forbidden: [...everywhere, ...server, ...clients, ...ui],
  options: {
    exclude: tests,
    doNotFollow: 'node_modules',
    // A type-only import is a dependency too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
    skipAnalysisNotInRules: true,
  },
};
