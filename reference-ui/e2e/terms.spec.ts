import type { Page } from '@playwright/test';
import { chooseMedia, makePublic } from './support/asset-form';
import { expectAccessible } from './support/checks';
import { pngFile } from './support/files';
import { createUser, signInAs } from './support/new-user';
import { acceptTerms, button, confirm, dialogOf } from './support/projects';
import { expect, test } from './support/test';

async function choose(page: Page, select: RegExp, option: string): Promise<void> {
  await page.getByRole('button', { name: select }).click();
  await page.getByRole('option', { name: option }).click();
}

test('an owner publishes in a property under its own terms, and a creator accepts them', async ({ page, browser }) => {
  const owner = await createUser('Fernhill Pictures');
  await signInAs(page, owner);

  await page.goto('/settings/terms');
  await button(page, 'New terms').click();
  await dialogOf(page).getByLabel('Name').fill('Fernhill Rules');
  await dialogOf(page).getByRole('textbox', { name: 'Terms' }).fill('Keep the <b>colors</b>.');
  await confirm(page, 'Save');
  await page.getByText('Evaluation needs my approval').click();
  await expect(page.getByText('Default saved')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/assets/add');
  await expect(page.getByRole('switch', { name: 'Evaluation needs my approval' })).toBeChecked();
  await chooseMedia(page, await pngFile('badger.png'));
  await page.getByLabel('Title').fill('Badger');
  await button(page, 'New property').click();
  await dialogOf(page).getByLabel('Name').fill('Hedgerow');
  await confirm(page, 'Create');
  await page.getByRole('group', { name: 'Use cases' }).getByText('Games').click();
  await choose(page, /Terms of service/, 'Fernhill Rules');
  await button(page, 'Save as preset').click();
  await dialogOf(page).getByLabel('Name').fill('Cast');
  await confirm(page, 'Save preset');
  await choose(page, /Terms of service/, 'No Terms of Service');
  await button(page, 'Apply a preset').click();
  await page.getByRole('menuitem', { name: 'Cast' }).click();
  await button(page, 'Add').click();
  await expect(page.getByRole('region', { name: 'Status' }).getByText('Published', { exact: true })).toBeVisible();
  await makePublic(page);
  const id = page.url().split('/').at(-1) ?? '';

  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await page.getByLabel('Title').fill('Badger at Dusk');
  await owner.api.assets.set({ id, description: 'Written by a colleague' });
  await button(page, 'Save').click();
  await expect(page.getByText('Someone changed this asset while you were editing it.')).toBeInViewport();
  await expect(page.getByLabel('Description')).toHaveValue('Written by a colleague');
  await page.getByRole('link', { name: 'Cancel' }).click();
  await confirm(page, 'Keep editing');
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { level: 1, name: 'Badger at Dusk' })).toBeVisible();

  const licensee = await createUser();
  const project = await licensee.api.projects.create({ name: 'Burrow', useCase: 'Games' });
  const creator = await (await browser.newContext()).newPage();
  await signInAs(creator, licensee);
  await creator.goto(`/assets/${id}`);
  await creator.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('link', { name: 'Hedgerow' }).click();
  await expect(creator.getByRole('img', { name: 'Preview of Hedgerow' })).toBeVisible();
  await expect(creator.getByRole('article')).toContainText('Hedgerow');

  await creator.goto(`/assets/list?project=${project.id}&owner=${(await owner.api.assets.get(id)).owner.id}`);
  await button(creator, 'Add Badger at Dusk to a project').click();
  await expect(dialogOf(creator)).toContainText('Keep the <b>colors</b>.');
  await acceptTerms(creator);
  await expect(creator.getByText('Asset added to project')).toBeVisible();

  await page.goto('/settings/terms');
  await button(page, 'Revise Fernhill Rules').click();
  await dialogOf(page).getByRole('textbox', { name: 'Terms' }).fill('Change nothing.');
  await confirm(page, 'Save');
  await button(page, 'Delete Cast').click();
  await confirm(page, 'Delete');
  await expect(page.getByText('No presets yet')).toBeVisible();

  const [license] = (await licensee.api.projects.get(project.id)).licenses;
  await creator.goto(`/license/detail/${license?.id}`);
  await button(creator, 'Owner’s terms of service, revision 1').click();
  await expect(dialogOf(creator)).toContainText('Keep the <b>colors</b>.');
  await choose(creator, /Revision/, 'Revision 2');
  await expect(dialogOf(creator)).toContainText('Change nothing.');
  await creator.context().close();
});
