import { tool } from '../lib/processes.mjs';

// A suite is a test runner that writes a JSON report. `needs` names rows of the table in lib/programs.mjs.

function vitest(project, requirements = {}) {
  return (filters = []) => ({
    name: project,
    ...requirements,
    command: (report) => [
      ...[...tool('vitest'), 'run', `--project=${project}`, '--reporter=default', '--reporter=json'],
      // Set here, because a project's own setting would win over the command line.
      ...(filters.some((filter) => filter.startsWith('--maxWorkers')) ? [] : ['--maxWorkers=100%']),
      ...[`--outputFile.json=${report}`, ...filters],
    ],
    count: (report) => ({
      passed: report.numPassedTests,
      failed: report.numFailedTests,
      // A name filter reports every other test as skipped, though nothing kept it from running.
      skipped: filters.some((filter) => /^(-t|--testNamePattern)/.test(filter))
        ? 0
        : report.numPendingTests + report.numTodoTests,
    }),
  });
}

export const unit = vitest('unit');
export const apiOnSqlite = vitest('api-sqlite');
export const apiOnMysql = vitest('api-mysql', { needs: ['mysql'] });
export const parts = vitest('parts', {
  needs: ['mailpit', 'clamd', 'ffmpeg', 'mysql', 'redis', 'seaweedfs', 'compose'],
});
export const clients = vitest('clients', { needs: ['chromium', 'java', 'python'] });
export const packaging = vitest('package', { needsBuild: true });

/** The environment can ask for another number of kills. */
export function faults(kills, filters = []) {
  const suite = vitest('faults', { needs: ['mysql', 'redis', 'seaweedfs', 'clamd'] })(filters);
  return { ...suite, env: () => ({ FAULT_KILLS: process.env.FAULT_KILLS || String(kills) }) };
}

export function browser(filters = []) {
  return {
    name: 'e2e',
    needs: ['chromium'],
    needsBuild: true,
    env: (report) => ({ PLAYWRIGHT_JSON_OUTPUT_FILE: report }),
    command: () => [
      ...[...tool('@playwright/test', 'playwright'), 'test', '--config=reference-ui/playwright.config.ts'],
      ...['--reporter=list,json', ...(process.env.CI ? ['--forbid-only'] : []), ...filters],
    ],
    count: ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped }),
  };
}
