import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { thriftyCollector } from './scripts/lib/processes.mjs';

const sdkSource = (file: string): string => fileURLToPath(new URL(`sdk/src/${file}`, import.meta.url));

// These limits only end a hung test. They are long so that a busy machine does not fail a good one.
const api = {
  include: ['{server,cli,sdk}/test/**/*.test.ts'],
  exclude: ['server/test/cluster/**', 'server/test/parts/**'],
  // Each file has its own server and database, so loading the server's code once for each worker is safe, and far quicker.
  isolate: false,
  execArgv: thriftyCollector,
  testTimeout: 120_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 30_000 } },
};

/** These files are short but slow. Started late, one would leave the other cores idle at the end. */
const SLOW = /\/(matrix|fuzz|demo|examples)\.test\.ts$/;

class SlowFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@licet\/sdk$/, replacement: sdkSource('index.ts') },
      { find: /^@licet\/sdk\/(\w+)$/, replacement: sdkSource('$1.ts') },
    ],
  },
  test: {
    sequence: { sequencer: SlowFilesFirst },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{server/src,common,sdk/src,cli/src,reference-ui/src,scripts}/**/*.test.{ts,tsx}'],
          // A process for each file would take longer than its tests. So a test undoes what it fakes.
          isolate: false,
          testTimeout: 60_000,
        },
      },
      // Generated requests go to MySQL, whose columns refuse more.
      { extends: true, test: { ...api, name: 'api-sqlite', exclude: [...api.exclude, 'server/test/fuzz/**'] } },
      {
        extends: true,
        test: {
          ...api,
          name: 'api-mysql',
          // The CLI and the SDK cannot tell which database answers.
          include: ['server/test/**/*.test.ts'],
          globalSetup: 'server/test/support/mysql.ts',
          setupFiles: 'server/test/support/mysql-url.ts',
        },
      },
      { extends: true, test: { ...api, name: 'parts', include: ['server/test/parts/**/*.test.ts'], exclude: [] } },
      { extends: true, test: { ...api, name: 'faults', include: ['server/test/cluster/*.test.ts'], exclude: [] } },
      { extends: true, test: { ...api, name: 'clients', include: ['test/clients/**/*.test.ts'], exclude: [] } },
      {
        extends: true,
        test: {
          name: 'package',
          // Packing and `npm start` may both write dist/.
          fileParallelism: false,
          include: ['test/package/**/*.test.ts'],
          testTimeout: 300_000,
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
