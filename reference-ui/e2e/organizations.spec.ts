import type { Page } from '@playwright/test';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { pngFile } from './support/files';
import { mailedLink } from './support/mail';
import { apiAs, createUser, signInAs } from './support/new-user';
import { expect, test } from './support/test';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function choose(page: Page, select: RegExp, option: string) {
  await page.getByRole('button', { name: select }).click();
  await page.getByRole('option', { name: option }).click();
}

test('a studio gains a member and their asset, then removes them and revokes their key', async ({ page, browser }) => {
  const [founder, artist] = [await createUser('Studio Founder'), await createUser('Concept Artist')];
  const { buffer, name } = await pngFile('lighthouse.png');
  const { path } = await artist.api.files.upload(new File([new Uint8Array(buffer)], name));
  const asset = await artist.api.assets.set({
    type: 'Image',
    title: 'Lighthouse study',
    newMedia: [{ path }],
    terms: { useCases: ['Games'] },
  });
  const theirs = await (await browser.newContext()).newPage();
  let secret = '';
  const keyStatus = async () =>
    (await page.request.get('/api/me/api-key', { headers: { authorization: `Bearer ${secret}` } })).status();

  await test.step('create it, with a logo', async () => {
    await signInAs(page, founder);
    await page.goto('/settings/organization');
    await page.getByLabel('Name', { exact: true }).fill('Tidewater Studio');
    await page.getByLabel('Username').fill(`${founder.username}.studio`);
    await press(page, 'Create organization');
    await press(page, 'Edit profile');
    const logo = page.getByRole('group', { name: 'Logo' });
    await logo.locator('input[type=file]').setInputFiles(await pngFile('logo.png'));
    await expect(logo.locator('img')).toHaveJSProperty('naturalWidth', 256);
    await press(page, 'Save');
  });

  await test.step('invite, accept and promote', async () => {
    await page.getByLabel('Email').fill(artist.email);
    await press(page, 'Send invite');
    await expect(page.getByRole('region', { name: 'Invites' })).toContainText(artist.email);
    await signInAs(theirs, artist);
    await theirs.goto(await mailedLink(artist.email, '/invite'));
    await press(theirs, 'Accept invite');
    await expect(theirs).toHaveURL('/home');

    await page.reload();
    await choose(page, /Role of Concept Artist/, 'Admin');
    await expect(page.getByText('Concept Artist now has the role of admin')).toBeVisible();
    await expectAccessible(page);
    await expectFitsPhone(page);
  });

  await test.step('make a key', async () => {
    await theirs.goto('/settings/api-keys');
    await press(theirs, 'New key');
    await theirs.getByLabel('Name').fill('Render farm');
    await press(theirs, 'Make key');
    secret = await theirs.getByRole('group', { name: 'API key' }).locator('code').innerText();
    await press(theirs, 'I have saved the key');
    await expect(theirs.getByRole('region', { name: 'API keys' })).toContainText('Render farm');
    await expect(theirs.getByText(secret)).toHaveCount(0);
    await expectAccessible(theirs);
    expect(await keyStatus()).toBe(200);
  });

  await test.step('switch to the personal account, and move an asset', async () => {
    await theirs.goto('/settings/organization');
    await press(theirs, 'Switch to your personal account');
    await press(theirs, 'Choose assets');
    await theirs.getByText('Lighthouse study').click();
    await press(theirs, 'Move 1 asset');
    await expect(theirs.getByText('1 asset moved to Tidewater Studio')).toBeVisible();
    const studio = await apiAs(founder.email, founder.password);
    expect((await studio.assets.get(asset.id)).owner.displayName).toBe('Tidewater Studio');
    await press(theirs, 'Switch to the organization');
    await expect(theirs.getByRole('region', { name: 'Members' })).toBeVisible();
  });

  await test.step('remove the member, revoke their key and pause their webhook', async () => {
    const asMember = await apiAs(artist.email, artist.password);
    await asMember.webhooks.create({ name: 'Render queue', url: 'https://render.invalid/licet' });
    await press(page, 'Remove Concept Artist');
    await press(page, 'Remove');
    const leftBehind = page.getByRole('dialog', { name: 'Their API keys still work' });
    await expect(leftBehind).toContainText('Render farm');
    expect(await keyStatus()).toBe(200);
    await press(page, 'Revoke Render farm');
    await expect(leftBehind.getByText('Revoked', { exact: true })).toBeVisible();
    expect(await keyStatus()).toBe(401);
    await press(page, 'Done');
    await press(page, 'Pause Render queue');
    await expect(page.getByRole('dialog', { name: 'Their webhooks are still set up' })).toContainText('Paused');

    // With no reload: their next request is refused, and they fall back to their personal account.
    await theirs.getByRole('navigation', { name: 'Settings' }).getByRole('link', { name: 'API keys' }).click();
    await expect(theirs.getByText('act as Concept Artist')).toBeVisible();
  });
  await theirs.context().close();
});
