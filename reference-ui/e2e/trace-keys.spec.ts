import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { root } from '../../scripts/lib/paths.mjs';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { button, confirm, dialogOf } from './support/projects';
import { expect, test } from './support/test';

const shown = (page: Page, name: string) => dialogOf(page).getByRole('group', { name }).getByRole('code').innerText();

/** Runs the example as it is shown, with only the SDK's import resolved. */
async function run(example: string, LICET_CLIENT_SECRET: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: example },
    absWorkingDir: root,
    alias: { '@licet/sdk/trace': './sdk/src/trace.ts' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const running = promisify(execFile)(process.execPath, ['--input-type=module'], { env: { LICET_CLIENT_SECRET } });
  running.child.stdin?.end(outputFiles[0]?.text);
  const { stdout, stderr } = await running;
  expect(stderr).toBe('');
  return stdout;
}

async function choose(page: Page, key: string, action: string): Promise<void> {
  await button(page, `More for the ${key}`).click();
  await page.getByRole('menuitem', { name: action }).click();
}

test('a creator renews both keys, runs their examples, and disables one', async ({ openAs }) => {
  const creator = await openAs('creator');
  await creator.goto('/projects');
  await creator.getByRole('link', { name: 'Lantern Quest' }).first().click();

  await button(creator, 'Regenerate Build Key').click();
  await button(dialogOf(creator), 'Regenerate').click();
  await creator.getByText('How to use it').click();
  expect(await run(await shown(creator, 'Example'), await shown(creator, 'Client secret'))).toContain('production');
  await confirm(creator, 'I have saved the secret');

  await button(creator, 'Replace Launch Key').click();
  await dialogOf(creator).getByLabel('Reason').fill('It was on a laptop that was stolen.');
  await button(dialogOf(creator), 'Replace').click();
  await creator.getByText('How to use it').click();
  const [example, secret] = [await shown(creator, 'Example'), await shown(creator, 'Client secret')];
  expect(await run(example, secret)).toContain('production');
  await expectAccessible(creator);
  await expectFitsPhone(creator);
  await confirm(creator, 'I have saved the secret');
  await expect(creator.getByText(secret)).toHaveCount(0);

  const launchKey = creator.getByRole('group', { name: 'Launch key' });
  await choose(creator, 'Launch key', 'Disable');
  await confirm(creator, 'Disable');
  await expect(launchKey).toContainText('Disabled');
  await expect(launchKey).toContainText('Last used');
  await expect(run(example, secret)).rejects.toThrow('This trace key is disabled');
  await choose(creator, 'Launch key', 'Enable');
  await expect(launchKey).not.toContainText('Disabled');

  await choose(creator, 'Launch key', 'Edit details');
  await dialogOf(creator).getByLabel('Name').fill('Game servers');
  await confirm(creator, 'Save');
  await expect(launchKey).toContainText('Game servers');
});

test('an operator rotates the grant key, and withdraws the old one', async ({ openAs, request }) => {
  const published = async (): Promise<string[]> =>
    (await (await request.get('/.well-known/jwks.json')).json()).keys.map(({ kid }: { kid: string }) => kid);
  const [old] = await published();
  const operator = await openAs('operator');
  await operator.goto('/operator/grant-keys');
  await button(operator, 'Rotate key').click();
  await confirm(operator, 'Rotate');
  await expect(operator.getByRole('row', { name: old })).toContainText('Retired');
  await expectAccessible(operator);

  await button(operator, `Withdraw ${old}`).click();
  await confirm(operator, 'Withdraw');
  await expect(operator.getByRole('row', { name: old })).toContainText('Withdrawn');
  expect(await published()).not.toContain(old);
});
