import { expectAccessible, expectFitsPhone } from './support/checks';
import { button, confirm, dialogOf } from './support/projects';
import { expect, test } from './support/test';

/** Its statements are issued, whatever the day of the month. */
function monthBeforeLast(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - 2)).toISOString().slice(0, 7);
}

test('a creator confirms a month, and its licensor traces the statement and records a payment', async ({ openAs }) => {
  const close = `/royalties?month=${monthBeforeLast()}`;
  const creator = await openAs('creator');
  await creator.goto(close);
  const silent = creator.getByRole('row', { name: /Night Shift Tycoon/ });
  await expect(silent).toContainText('Not reported');
  await creator.getByRole('listitem').filter({ hasText: 'Night Shift Tycoon' }).getByRole('button').click();
  await confirm(creator, 'Confirm month');
  await expect(silent).toContainText('Nothing due');

  const page = await openAs('studio');
  await page.goto(close);
  await page
    .getByRole('row', { name: /Lantern Quest.*USD/ })
    .getByRole('link')
    .click();
  const saving = page.waitForEvent('download');
  await button(page, 'PDF').click();
  expect((await saving).suggestedFilename()).toMatch(/^statement-.*-USD\.pdf$/);
  await expectAccessible(page);
  await page
    .getByRole('link', { name: /^\d+ events$/ })
    .first()
    .click();
  await expect(page.getByText(/^sales-/).first()).toBeVisible();
  await page.goBack();

  await page.getByRole('link', { name: 'Lantern Quest' }).click();
  await button(page, 'Record payment').click();
  await dialogOf(page)
    .getByRole('button', { name: /Currency/ })
    .click();
  await page.getByRole('option', { name: 'AUD' }).click();
  await expect(dialogOf(page).getByLabel('Amount')).toBeEmpty();
  await dialogOf(page).getByLabel('Amount').fill('12,34');
  await dialogOf(page).getByLabel('Amount').press('Enter');
  await expect(dialogOf(page)).toContainText('Enter an amount in AUD as 1250.50');
  await dialogOf(page).getByLabel('Amount').fill('12.34');
  await dialogOf(page).getByLabel('Reference').fill('Typed twice');
  await confirm(page, 'Record');
  await page.getByRole('tab', { name: 'Payments' }).click();
  const payment = page.getByRole('row', { name: /Typed twice/ });
  await expect(payment).toContainText('12.34');
  await button(payment, 'Reverse').click();
  await dialogOf(page).getByLabel('Reason').fill('It was already recorded.');
  await confirm(page, 'Reverse payment');
  await expect(payment).toContainText('Reversed');
  await expectAccessible(page);
  await expectFitsPhone(page);
});
