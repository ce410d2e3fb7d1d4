import type { Page } from '@playwright/test';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { pngFile } from './support/files';
import { createUser, signInAs } from './support/new-user';
import { approve, button, confirm, dialogOf, expectPhase } from './support/projects';
import { expect, test } from './support/test';

async function choose(page: Page, label: string, option: string): Promise<void> {
  await page.getByRole('button', { name: new RegExp(` ${label}$`) }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

async function pick(page: Page, project: string, item: string): Promise<void> {
  await button(page, `Options for ${project}`).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

test('a project with two licensors is found, reviewed from the inbox, put away and revoked', async ({ page }) => {
  const [owner, creator] = [await createUser('Reed Prints'), await createUser('Paper Kite Games')];
  const { name, buffer } = await pngFile('reeds.png');
  const { path } = await owner.api.files.upload(new File([new Uint8Array(buffer)], name));
  const reeds = await owner.api.assets.set({
    type: 'Image',
    title: 'Reeds',
    visibility: 'Public',
    newMedia: [{ path }],
    terms: { useCases: ['Games'], revenue: 5 },
  });
  await expect.poll(async () => (await owner.api.assets.get(reeds.id)).status).toBe('Published');

  const description = 'A long walk through the marsh, told one screen at a time. '.repeat(5);
  const project = await creator.api.projects.create({ name: 'Café Marsh', description, useCase: 'Games' });
  await creator.api.projects.create({ name: 'Abacus', useCase: 'Apps' });
  for (const ids of [[reeds.id], ['demo-luna-moth', 'demo-lemon-grove']]) {
    const licensor = (await creator.api.assets.get(ids[0] ?? '')).owner.id;
    const { id } = await creator.api.licenses.create({ project: project.id, licensor });
    await creator.api.licenses.acceptTerms(id, 'default');
    for (const assetId of ids) await creator.api.licenses.addAsset(id, assetId);
  }
  const assets = page.getByRole('list', { name: 'Licensed assets' }).getByRole('listitem');

  await test.step('the creator filters the list, and archives and restores the project', async () => {
    await signInAs(page, creator);
    await page.goto('/projects?view=list');
    await page.getByLabel('Filter by keyword').fill('cafe');
    await expect(page.getByText('Displaying 1 project')).toBeVisible();
    await expectAccessible(page);
    await expectFitsPhone(page);
    await page.getByLabel('Filter by keyword').press('Escape');
    await expect(page.getByText('Displaying 2 projects')).toBeVisible();

    await pick(page, 'Café Marsh', 'Archive');
    await expect(page.getByText('Displaying 1 project')).toBeVisible();
    await choose(page, 'Status', 'Archived');
    await expect(page).toHaveURL('/projects?view=list&status=Archived');
    await pick(page, 'Café Marsh', 'Restore');
    await expect(page.getByText('No projects are available to display')).toBeVisible();
    await button(page, 'Clear filters').click();
    await page.getByRole('link', { name: 'Café Marsh' }).click();
  });

  await test.step('the creator sorts and removes assets, and submits a prototype', async () => {
    await choose(page, 'Sort assets', 'Title, A to Z');
    await expect(assets).toContainText(['Lemon Grove', 'Luna Moth', 'Reeds']);
    await page.getByLabel('Search assets').fill('lemon, luna');
    await page.getByText('Select all').click();
    await expect(page.getByText('2 selected')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Remove selected').click();
    await confirm(page, 'Remove');
    await page.getByLabel('Search assets').press('Escape');
    await expect(assets).toContainText(['Reeds']);
    await expect(assets).toHaveCount(1);
    await button(page, 'Submit Prototype').click();
    await dialogOf(page).getByLabel('URL').fill('example.com/marsh');
    await confirm(page, 'Submit');
  });

  await test.step('the creator searches and sorts the licenses', async () => {
    await page.goto('/licenses/list?party=Licensee');
    const rows = page.getByRole('tabpanel').getByRole('listitem');
    await choose(page, 'Sort', 'Licensor, Z to A');
    await expect(rows).toContainText(['Reed Prints', 'Paper Heron']);
    await page.getByLabel('Search licenses').fill('REEDS cafe');
    await expect(rows).toHaveCount(1);
    await expect(rows).toContainText('Prototype Submitted');
    await button(page, 'Show more').click();
    await expect(button(page, 'Show less')).toBeVisible();
    await expectAccessible(page);
    await expectFitsPhone(page);
    await choose(page, 'Status', 'Denied');
    await expect(page.getByText('No licenses to display')).toBeVisible();
  });

  await test.step('a licensor reviews from its inbox and sees only its own phase', async () => {
    await page.context().clearCookies();
    await signInAs(page, owner);
    const inbox = page.getByRole('navigation', { name: 'Sidebar' }).getByRole('link', { name: /^Inbox/ });
    await expect(inbox).toHaveAccessibleName('Inbox 1 waiting');
    await inbox.click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Inbox');
    await page.getByRole('link', { name: /Café Marsh.*Review the prototype/ }).click();
    await approve(page, 'Prototype');
    await expectPhase(page, 'Contract');
    await expect(inbox).toHaveAccessibleName('Inbox');
    await expect(page.getByRole('main')).not.toContainText('Paper Heron');
    expect((await creator.api.projects.get(project.id)).phase).toBe('Prototype');
  });

  await test.step('it hides the project, takes that back, and revokes its license', async () => {
    await page.goto('/projects');
    await pick(page, 'Café Marsh', 'Hide');
    await button(page, 'Undo').click();
    await expect(page.getByText('Project restored')).toBeVisible();
    await pick(page, 'Café Marsh', 'Revoke');
    await dialogOf(page).getByLabel('Reason').fill('The reeds were recolored.');
    await confirm(page, 'Revoke License');
    await expect(page.getByRole('article', { name: 'Café Marsh' })).toContainText('Revoked');
  });
});
