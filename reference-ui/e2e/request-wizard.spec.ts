import type { Locator, Page } from '@playwright/test';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { pngFile } from './support/files';
import { createUser, signInAs } from './support/new-user';
import { acceptTerms, approve, button, confirm, dialogOf, downloaded } from './support/projects';
import { expect, test } from './support/test';

test.use({ timezoneId: 'America/Los_Angeles' });

const step = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });
const expectStep = (page: Page, name: string): Promise<void> =>
  expect(step(page, name)).toHaveAttribute('aria-current', 'step');

test('a creator goes through the wizard, is denied, and resumes it on another device', async ({ page, browser }) => {
  const [licensor, licensee] = await Promise.all([createUser('Fernhill Pictures'), createUser()]);
  const picture = await pngFile('heron.png');
  const { path } = await licensor.api.files.upload(new File([new Uint8Array(picture.buffer)], picture.name));
  const asset = await licensor.api.assets.set({
    type: 'Image',
    title: 'Grey Heron',
    visibility: 'Public',
    newMedia: [{ path }],
    terms: { useCases: ['Games', 'Apps'] },
  });
  await licensor.api.assets.waitUntilPublished(asset.id);

  await signInAs(page, licensee);
  await page.goto(`/assets/${asset.id}`);
  await button(page, 'Add to Project').click();
  await page.getByRole('link', { name: 'Request this asset step by step' }).click();
  await expect(button(page, 'Accept')).toBeDisabled();
  await page.getByRole('button', { name: 'Use case' }).click();
  await page.getByRole('option', { name: 'Games' }).click();
  await button(page, 'Accept').click();
  await expect(page.getByText('Please use minimum 3 characters')).toBeVisible();
  await page.getByLabel('Description').fill('A <b>fishing</b> game');
  await button(page, 'Accept').click();
  await acceptTerms(page);

  await expect(page).toHaveURL(new RegExp(`/license/request/edit/${asset.id}/`));
  const licenseId = page.url().split('/').at(-1) ?? '';
  await expectStep(page, 'Media');
  expect((await downloaded(page, 'heron.png')).equals(picture.buffer)).toBe(true);
  await expect(button(page, 'Provide Url')).toBeDisabled();
  await page.getByLabel('Provide a URL').fill('javascript:alert(1)');
  await button(page, 'Provide Url').click();
  await expect(page.getByText('Enter an http or https address')).toBeVisible();
  await page.getByLabel('Provide a URL').fill('example.com/pond');
  await button(page, 'Provide Url').click();
  await expectStep(page, 'Contract');
  await page.reload();
  await expectStep(page, 'Contract');
  await expectAccessible(page);

  const owner = await (await browser.newContext({ timezoneId: 'Asia/Tokyo' })).newPage();
  await signInAs(owner, licensor);
  await owner.goto(`/license/request-details/${asset.id}`);
  await owner.getByRole('link', { name: 'License Details' }).click();
  await owner.getByRole('link', { name: 'Request Details' }).click();
  await expect(step(owner, 'Request to Use Asset')).toContainText('A <b>fishing</b> game');
  await expect(owner.getByRole('link', { name: 'http://example.com/pond' })).toBeVisible();
  await button(owner, 'Deny Prototype').click();
  await dialogOf(owner).getByLabel('Comment').fill('The heron is mirrored.');
  await confirm(owner, 'Deny');
  await expect(owner.getByText('Prototype was Denied')).toBeVisible();
  await expectStep(page, 'Prototype');

  const phone = await (await browser.newContext({ viewport: { width: 360, height: 740 } })).newPage();
  await signInAs(phone, licensee);
  await phone.goto(`/license/request/init/${asset.id}`);
  await expect(step(phone, 'Prototype')).toContainText('The heron is mirrored.');
  await phone.getByLabel('Provide a URL').fill('https://example.com/pond-2');
  await button(phone, 'Update Url').click();
  await expectStep(phone, 'Contract');
  await phone.context().close();

  await expectStep(page, 'Contract');
  await button(page, 'Change the schedule').click();
  await page.getByLabel('Launch from').fill('2037/03/01');
  await page.getByLabel('Launch to').fill('2037/04/01');
  await expectFitsPhone(page);
  await button(page, 'Initialize Terms').click();
  await expect(button(page, 'Change the schedule')).toBeVisible();
  await button(page, 'Upload Contract').click();
  const contract = { name: 'agreement.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF\n') };
  await dialogOf(page).locator('input[type=file]').setInputFiles(contract);
  await dialogOf(page).getByLabel('Document ID').fill('FH-7');
  await confirm(page, 'Submit');
  await expect(step(page, 'Contract')).toContainText('FH-7');

  await expectStep(page, 'Production');
  await page.getByLabel('Provide a URL').fill('https://example.com/release');
  await button(page, 'Provide Url').click();
  await expect(page.getByRole('heading', { name: 'Your request is complete' })).toBeVisible();
  await licensor.api.licenses.changeSchedule(licenseId, { terms: { revenue: 20 } });
  await expectStep(page, 'License Schedule');
  await button(page, 'Accept Changes').click();
  await confirm(page, 'Accept');
  await page.getByRole('link', { name: 'Check Status' }).click();
  await expect(page.getByText('Prototype is in the approval process.')).toBeVisible();
  await expect(button(page, 'Approve Prototype')).toHaveCount(0);
  await expectAccessible(page);
  await expectFitsPhone(page);

  await owner.reload();
  for (const party of [page, owner]) await expect(step(party, 'Contract')).toContainText('Mar 1, 2037');
  expect((await licensee.api.requests.get(licenseId)).terms.launchDates?.from).toBe('2037-03-01');
  for (const phase of ['Prototype', 'Contract', 'Build']) await approve(owner, phase);
  await expect(page.getByText('Production was Approved')).toBeVisible();
  await page.goto(`/license/request/init/${asset.id}`);
  await expect(page.getByRole('heading', { name: 'Your license is Active' })).toBeVisible();
  await owner.context().close();
});
