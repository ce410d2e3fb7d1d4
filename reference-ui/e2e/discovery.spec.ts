import { createUser, signInAs } from './support/new-user';
import { expect, test } from './support/test';

test('a newcomer follows an owner, likes what is trending, and finds both again', async ({ page }) => {
  const go = async (name: string): Promise<void> => {
    await page.getByRole('navigation', { name: 'Sidebar' }).getByRole('link', { name, exact: true }).click();
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  };
  const cards = page.getByRole('region', { name: 'Results' }).getByRole('article');
  const followed = page.getByRole('region', { name: 'New from those you follow' });
  const user = await createUser();
  await signInAs(page, user);

  await expect(page.getByRole('link', { name: 'Add your first asset' })).toBeVisible();
  await followed.getByRole('link', { name: 'Browse communities' }).click();
  await page.getByRole('button', { name: 'Follow Paper Heron' }).click();
  await expect(page.getByRole('article', { name: 'Paper Heron' })).toContainText('3 followers');
  await page.getByRole('searchbox', { name: 'Search owners' }).fill('heron');
  await page.keyboard.press('Enter');
  await expect(cards).toHaveText([/Paper Heron/]);
  await cards.getByRole('link', { name: 'Paper Heron' }).click();
  await expect(page).toHaveURL(/assets\/list\?owner=/);
  await expect(page.getByRole('button', { name: 'Following Paper Heron' })).toBeVisible();
  await go('Following');
  await expect(cards.first()).toContainText('Paper Heron');

  await go('Popular');
  await expect(cards.first()).toBeVisible();
  const popular = await cards.getByRole('heading').allTextContents();
  await go('Trending');
  const heart = page.getByRole('button', { name: /^Like Koi Pond/ });
  await expect(heart).toHaveText('4');
  expect(await cards.getByRole('heading').allTextContents()).not.toEqual(popular);

  let refuse = (): void => undefined;
  const held = new Promise<void>((resolve) => (refuse = resolve));
  await page.route(
    '**/like',
    async (route) => {
      await held;
      await route.fulfill({ status: 409, json: { code: 'wrong-state', message: 'It has left the marketplace.' } });
    },
    { times: 1 },
  );
  await heart.click();
  await expect(heart).toHaveText('5');
  refuse();
  await expect(page.getByText('Your like was not changed.')).toBeVisible();
  await expect(heart).toHaveText('4');

  await heart.click();
  await go('Liked');
  await expect(cards).toHaveText([/Koi Pond/]);
  await cards.getByRole('link', { name: 'Koi Pond' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Koi Pond' })).toBeVisible();
  await expect(heart).toHaveAttribute('aria-pressed', 'true');
  await heart.click();
  await go('Liked');
  await expect(page.getByText('You have not liked anything yet')).toBeVisible();

  await page.goto('/home');
  await expect(followed.getByRole('article').first()).toContainText('Paper Heron');
  await page.goto('/following?view=communities');
  await page.getByRole('button', { name: 'Following Paper Heron' }).click();
  await expect(page.getByText('You follow no owners yet')).toBeVisible();
});
