import { DEMO_PASSWORD, signIn } from './support/accounts';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { apiAs, createUser, signInAs } from './support/new-user';
import { acceptTerms } from './support/projects';
import { expect, test } from './support/test';

test('an owner is found by typing, and the filter and sort survive a reload', async ({ page }) => {
  await signIn(page, 'creator');
  await page.goto('/assets/list');
  await page.getByRole('button', { name: 'Anyone IP Owner' }).click();
  await page.getByRole('searchbox', { name: 'Search owners' }).fill('heron');
  await expect(page.getByRole('option')).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole('option', { name: 'Paper Heron' }).click();
  await page.getByRole('button', { name: 'Sort by' }).click();
  await page.getByRole('option', { name: 'Likes' }).click();
  await expect(page).toHaveURL(/owner=.*sortField=likes/);

  await page.reload();
  await expect(page.getByRole('button', { name: 'Paper Heron IP Owner' })).toBeVisible();
  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toContainText('Paper Heron');
  await expect(results).not.toContainText('Northlight Studio');
});

test('an asset added from the marketplace of a project appears under Licensed', async ({ page }) => {
  const user = await createUser();
  const project = await user.api.projects.create({ name: 'Tide Runner', useCase: 'Games' });
  await signInAs(page, user);
  await page.goto(`/assets/list?project=${project.id}&usecase=Games`);
  await expect(page.getByText('Assets that allow Games, for Tide Runner')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: 'Games' })).toBeChecked();

  const card = page.getByRole('article').first();
  const title = await card.getByRole('heading').innerText();
  await card.getByRole('button', { name: /to a project/ }).click();
  await acceptTerms(page);
  await expect(card).toContainText('Added');

  const sidebar = page.getByRole('navigation', { name: 'Sidebar' });
  await sidebar.getByRole('link', { name: 'Licensed' }).click();
  await expect(page.getByRole('tab', { name: 'Licensed Assets', selected: true })).toBeVisible();
  await expect(sidebar.locator('[aria-current=page]')).toHaveText('Licensed');
  await expect(page.getByRole('article').getByRole('heading')).toHaveText([title]);
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test('pages beyond the numbered ones follow the cursor', async ({ page }) => {
  const api = await apiAs('creator@demo.test', DEMO_PASSWORD);
  const first = await api.assets.search({ count: 3 });
  const titles = (await api.assets.search({ count: 27 })).results.map(({ title }) => title);
  await signIn(page, 'creator');
  await page.goto(`/assets/list?after=${first.next}`);
  const headings = page.getByRole('article').getByRole('heading');
  await expect(headings).toHaveText(titles.slice(3, 15));
  await page.getByRole('button', { name: 'More assets' }).click();
  await expect(headings).toHaveText(titles.slice(15, 27));
  await page.getByRole('button', { name: 'First page' }).click();
  await expect(headings).toHaveText(titles.slice(0, 12));
});
