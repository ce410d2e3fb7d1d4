import { build } from './build/targets.mjs';
import { choose } from './lib/choose.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { main, ScriptError } from './lib/processes.mjs';
import {
  contract,
  deadCode,
  eslint,
  generatedCode,
  importRules,
  prettier,
  releasedContract,
  types,
  typesAndEslint,
} from './test/checks.mjs';
import { runChecks, runSuites, startInstalling } from './test/runner.mjs';
import { apiOnMysql, apiOnSqlite, browser, clients, faults, packaging, parts, unit } from './test/suites.mjs';
import { summarize } from './test/summary.mjs';

// The slowest checks come first, so that the cores finish together.
const lint = () => [
  ...typesAndEslint(),
  generatedCode(),
  importRules(),
  ...deadCode(),
  prettier(),
  releasedContract(),
  contract(),
];

/** The API tests that the quick subset has time for. */
const mainJobTests = ['server/test/assets.test', 'server/test/licenses.test', 'server/test/trace.test'];

const subsets = {
  all: () => ({
    checks: [...lint(), { name: 'build', check: () => build() }],
    suites: [unit(), apiOnSqlite(), apiOnMysql(), browser()],
    beside: [parts(), faults(4), clients(), packaging()],
  }),
  quick: (filters) => {
    // A filter may well match files in only one of the two suites.
    const either = filters.length > 0 ? [...filters, '--passWithNoTests'] : [];
    const api = apiOnSqlite(filters.length > 0 ? either : mainJobTests);
    return { checks: [...types(), importRules(), prettier()], suites: [unit(either), api] };
  },
  lint: (paths) => ({ checks: paths.length > 0 ? [eslint(paths), prettier(paths)] : lint() }),
  types: (folders) => ({ checks: types(folders) }),
  unit: (filters) => ({ suites: [unit(filters)] }),
  api: (filters) => ({ suites: [apiOnSqlite(filters)] }),
  mysql: (filters) => ({ suites: [apiOnMysql(filters)] }),
  parts: (filters) => ({ suites: [parts(filters)] }),
  faults: (filters) => ({ suites: [faults(50, filters)] }),
  clients: (filters) => ({ suites: [clients(filters)] }),
  e2e: (filters) => ({ suites: [browser(filters)] }),
  package: (filters) => ({ suites: [packaging(filters)] }),
};

await main(async ([subset = 'all', ...filters]) => {
  choose(Object.keys(subsets), [subset]);
  if (subset === 'all' && filters.length > 0) {
    throw new ScriptError(
      '`npm test` runs everything. Give filters to a subset, as in `npm run test:api -- licenses`.',
    );
  }
  await ensurePackages();

  const { checks = [], suites = [], beside = [] } = subsets[subset](filters);
  startInstalling([...suites, ...beside]);
  const results = [...(await runChecks(checks)), ...(await runSuites(suites, beside))];
  const { text, exitCode } = summarize(results, { skipsFail: !['', '0', 'false'].includes(process.env.CI ?? '') });
  console.log(`\n${text}`);
  return exitCode;
});
