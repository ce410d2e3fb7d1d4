import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../lib/paths.mjs';
import { tool } from '../lib/processes.mjs';
import { temporaryTree } from '../lib/temporary-tree';

/** A file, what it imports, and the rule that this breaks, if any. */
const imports = [
  ['server/src/app.ts', 'express'],
  ['server/src/handlers.ts', './features/assets/a'],
  ['server/src/features/assets/a.ts', '../../platform/clock'],
  ['server/src/features/assets/b.ts', 'express', 'express-stays-in-http'],
  ['server/src/features/assets/c.ts', '../../app', 'server-app-is-on-top'],
  ['server/src/platform/clock.ts', 'knex'],
  ['server/src/platform/a.ts', '../features/assets/a', 'server-foundations-know-no-feature'],
  ['server/src/platform/b.ts', 'vite', 'programs-need-no-dev-package'],
  ['server/src/platform/c.ts', './c', 'no-cycles'],
  ['sdk/src/index.ts', './core'],
  ['sdk/src/core.ts', 'node:path'],
  ['sdk/src/a.ts', '../../server/src/platform/clock', 'sdk-stands-alone'],
  ['cli/src/a.ts', '@licet/sdk'],
  ['cli/src/b.ts', '../../sdk/src/core', 'sdk-entry-points-only'],
  ['cli/src/c.ts', '../../server/src/platform/clock', 'clients-reach-the-server-through-the-sdk'],
  ['cli/src/d.ts', '../../common/spreadsheets/a'],
  ['common/spreadsheets/a.ts', 'node:path'],
  ['common/spreadsheets/b.ts', '../../server/src/platform/clock', 'common-stands-alone'],
  ['reference-ui/src/pages/a.ts', '../features/assets/a'],
  ['reference-ui/src/features/assets/a.ts', './b'],
  ['reference-ui/src/features/assets/b.ts', 'react'],
  ['reference-ui/src/features/licenses/a.ts', '../assets/a', 'ui-features-are-independent'],
  ['reference-ui/src/ui/a.ts', '../features/assets/a', 'ui-layers'],
];

test('each import against the architecture is caught, and no other', () => {
  const settings = ['.dependency-cruiser.js', 'package.json', 'tsconfig.json', 'tsconfig.base.json'];
  const cwd = temporaryTree(
    Object.fromEntries([
      ...settings.map((file) => [file, readFileSync(fromRoot(file), 'utf8')]),
      ...imports.map(([file, target]) => [file, `import '${target}';`]),
    ]),
  );
  symlinkSync(fromRoot('node_modules'), path.join(cwd, 'node_modules'));

  const [node, cruiser] = tool('dependency-cruiser', 'depcruise');
  const folders = ['server', 'common', 'sdk', 'cli', 'reference-ui'];
  const { stdout, stderr } = spawnSync(node, [cruiser, '--output-type=json', '--preserve-symlinks', ...folders], {
    cwd,
    encoding: 'utf8',
  });

  expect(stdout, stderr).not.toBe('');
  const violations: { from: string; rule: { name: string } }[] = JSON.parse(stdout).summary.violations;
  expect(violations.map(({ from, rule }) => `${from}: ${rule.name}`).sort()).toEqual(
    imports.flatMap(([file, , rule]) => (rule ? [`${file}: ${rule}`] : [])).sort(),
  );
});
