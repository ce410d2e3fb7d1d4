import type { Page } from '@playwright/test';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { pngFile } from './support/files';
import { createUser, type NewUser, signInAs } from './support/new-user';
import { acceptTerms, button, confirm, dialogOf } from './support/projects';
import { expect, test } from './support/test';

async function privateAsset({ api }: NewUser, title: string, parentAssetId?: string): Promise<string> {
  const { name, buffer } = await pngFile(`${title}.png`);
  const { path } = await api.files.upload(new File([new Uint8Array(buffer)], name));
  const terms = { useCases: ['Games', 'Merchandise'] };
  const { id } = await api.assets.set({ type: 'Image', title, parentAssetId, newMedia: [{ path }], terms });
  await api.assets.waitUntilPublished(id);
  return id;
}

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('an owner holds and offers Private assets, and approves what the recipient derives from one', async ({
  page,
  browser,
}) => {
  const [owner, creator] = [await createUser('Marsh Pictures'), await createUser('Reed Games')];
  const heron = await privateAsset(owner, 'Heron');
  await privateAsset(owner, 'Otter');
  await signInAs(page, owner);

  await page.goto(`/assets/${heron}`);
  await button(page, 'Record a hold').click();
  await dialogOf(page).getByLabel('Name of the deal').fill('Tea towels');
  await dialogOf(page).getByText('Merchandise').click();
  await dialogOf(page).getByLabel('Last day').fill('2099/03/01');
  await expectAccessible(page);
  await confirm(page, 'Save hold');
  await expect(region(page, 'Holds')).toContainText('to Mar 1, 2099');

  await page.goto('/assets/owned');
  for (const title of ['Heron', 'Otter']) await page.getByRole('checkbox', { name: title }).check({ force: true });
  await button(page, 'Offer').click();
  await dialogOf(page).getByText('A single-use link').click();
  await dialogOf(page).getByText('Propose a schedule').click();
  await dialogOf(page).getByRole('textbox', { name: 'Revenue share' }).fill('9');
  await button(page, 'Make the link').click();
  const link = await dialogOf(page).locator('code').innerText();
  await confirm(page, 'Done');

  const other = await browser.newPage();
  await signInAs(other, creator);
  await other.goto(link);
  await button(other, 'Claim as Reed Games').click();
  await expect(region(other, 'Proposed Schedule')).toContainText('9%');
  await expectAccessible(other);
  await expectFitsPhone(other);
  await button(other, 'Add all to a Project').click();
  await dialogOf(other).getByLabel('Name').fill('Riverbank');
  await dialogOf(other)
    .getByRole('button', { name: /Use case/ })
    .click();
  await other.getByRole('option', { name: 'Games' }).click();
  await button(other, 'Review terms').click();
  await acceptTerms(other);
  await expect(dialogOf(other)).toContainText('Otter');
  await button(other, 'Continue').click();
  await expect(other).toHaveURL(/\/projects\//);

  await other.goto(`/assets/${heron}`);
  const availability = region(other, 'Availability');
  await expect(availability.getByRole('listitem')).toContainText([/Games.*Available/, /Merchandise.*Reserved/]);
  await expect(other.getByText('Tea towels')).toHaveCount(0);
  await button(other, 'Narrow down').click();
  await availability.getByLabel('From').fill('2099/03/02');
  await button(other, 'Check').click();
  await expect(availability.getByRole('listitem')).toContainText([/Games, Merchandise.*Available/]);

  await other.goto(`/assets/${await privateAsset(creator, 'Heron at Night', heron)}`);
  await button(other, 'Ask for approval').click();
  await confirm(other, 'Send request');
  await page.goto('/licenses/inbox');
  await page.getByRole('link', { name: /Review a derivative/ }).click();
  await button(page, 'Approve').click();
  await confirm(page, 'Approve');
  await expect(region(other, 'Derivative')).toContainText('Approved');
  await other.close();
});
