import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { signIn } from './support/accounts';
import { addImage, chooseMedia } from './support/asset-form';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { pngFile } from './support/files';
import { button, confirm } from './support/projects';
import { expect, test } from './support/test';

test('an upload is published with its preview, and others find it once it is Public', async ({ page, openAs }) => {
  const title = 'Café <b>Lighthouse</b>';
  const file = await pngFile('龍 café.png');
  await signIn(page, 'studio');
  await addImage(page, title, file);
  await expect(page.getByRole('region', { name: 'Status' }).getByText('Published', { exact: true })).toBeVisible();
  await expect(page.getByRole('img', { name: `Preview of ${title}` })).toHaveJSProperty('naturalWidth', 650);

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: `Download ${file.name}` }).click();
  expect(await readFile(await (await saving).path())).toEqual(file.buffer);

  const creator = await openAs('creator');
  await creator.goto(page.url());
  await expect(creator.getByRole('heading', { name: 'Asset not found' })).toBeVisible();

  await button(page, 'Make Public').click();
  await expect(page.getByRole('alertdialog')).toContainText('they can download the original file');
  await confirm(page, 'Make Public');
  await creator.getByRole('link', { name: 'Browse the marketplace' }).click();
  await creator.getByRole('searchbox').fill('cafe lighth');
  await creator.keyboard.press('Enter');
  await expect(creator.getByRole('article')).toHaveCount(1);
  await creator.getByRole('link', { name: title }).click();
  await expect(creator.getByRole('button', { name: `Download ${file.name}` })).toBeDisabled();
  await expect(creator.getByText('You are not currently using this asset in any of your Projects.')).toBeVisible();
});

test('a corrupt image is Rejected with its reason, and is published once it is replaced', async ({ page }) => {
  const whole = await pngFile('broken.png');
  await signIn(page, 'artist');
  await addImage(page, 'Cut-off Canvas', { ...whole, buffer: whole.buffer.subarray(0, 200) });
  await expect(page.getByRole('alert').filter({ hasText: 'This asset was rejected' })).toContainText('broken.png');
  await expect(page.getByRole('button', { name: 'Visibility' })).toBeDisabled();

  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByRole('button', { name: 'Remove broken.png' }).click();
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeDisabled();
  await chooseMedia(page, await pngFile('mended.png'));
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Status' }).getByText('Published', { exact: true })).toBeVisible();
});

test('the form refuses a file of the wrong type, says what it lacks and guards unsaved work', async ({ page }) => {
  await signIn(page, 'artist');
  await page.goto('/assets/add');
  await expect(page.getByText('An evaluation copy is the original file')).toBeVisible();
  await chooseMedia(page, { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('notes') });
  await expect(page.getByText('is not an accepted file type')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Add', exact: true })).toBeDisabled();
  await expect(page.getByText('Add at least one media file')).toBeVisible();

  await chooseMedia(page, { name: 'tune.wav', mimeType: 'audio/wav', buffer: Buffer.from('RIFF') });
  await button(page, 'Add as Audio').click();
  await expect(page.getByRole('button', { name: 'Asset type' })).toHaveText('Audio');
  await expect(page.getByRole('list', { name: 'Source files' })).toContainText('tune.wav');

  await page.getByLabel('Title').fill('Unfinished');
  await page.getByRole('link', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await expect(page.getByLabel('Title')).toHaveValue('Unfinished');
});

test('search, filters and pages live in the URL', async ({ page }) => {
  await signIn(page, 'creator');
  await page.goto('/assets/list');
  await expect(page.getByRole('article')).toHaveCount(12);
  const firstTitle = await page.getByRole('article').first().getByRole('heading').innerText();

  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page).toHaveURL('/assets/list?page=2');
  await expect(page.getByRole('article', { name: firstTitle, exact: true })).toHaveCount(0);

  await page.getByRole('group', { name: 'Use Case' }).getByText('Games').click();
  await page.getByRole('searchbox').fill('zzzz');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/assets/list?usecase=Games&search=zzzz');
  await page.reload();
  await expect(page.getByText('No assets found')).toBeVisible();

  await page.getByRole('searchbox').press('Escape');
  await page.getByRole('button', { name: 'Clear Use Case' }).click();
  await expect(page).toHaveURL('/assets/list');
  await expect(page.getByRole('article')).toHaveCount(12);
});

test("an asset's Trace ID opens without signing in", async ({ page, openAs }) => {
  const studio = await openAs('studio');
  await addImage(studio, 'Anchored Study', await pngFile('study.png'));
  const record = await studio.getByRole('link', { name: 'View the public record' }).getAttribute('href');

  await page.goto(record ?? '');
  await expect(page.getByRole('heading', { name: 'This record is anchored on the chain' })).toBeVisible();
  await expect(page.getByText('proves nothing to outsiders')).toBeVisible();
  await expect(page.getByText('Anchored Study')).toHaveCount(0);
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test('edited terms show on the asset page', async ({ page }) => {
  await signIn(page, 'artist');
  await addImage(page, 'Terms Study', await pngFile('terms.png'));
  await expect(page.getByRole('button', { name: 'Visibility' })).toBeEnabled();
  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByRole('textbox', { name: 'Revenue share' }).fill('12.5');
  await page.getByRole('button', { name: 'Gaming' }).click();
  await page.getByRole('option', { name: 'Includes' }).click();
  await page.getByLabel('Gaming: includes').fill('Console, PC');
  await expectFitsPhone(page);
  await page.getByText('Evaluation needs my approval').click();
  await page.getByRole('button', { name: 'Save', exact: true }).click();

  const terms = page.getByRole('region', { name: 'Terms and Conditions' });
  await expect(terms).toContainText('12.5%');
  await expect(terms).toContainText('Gaming · Includes Console, PC');
  await expect(terms).toContainText('After the owner approves the request');
});

test('the marketplace loads under 250 kB of gzipped script', async ({ page }) => {
  await signIn(page, 'creator');
  await page.goto('/assets/list');
  await expect(page.getByRole('article')).toHaveCount(12);

  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.name));
  let bytes = 0;
  for (const url of new Set(loaded.filter((name) => name.endsWith('.js')))) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(250_000);
});

test('nothing in the marketplace moves as its pictures arrive, wide or on a phone', async ({ page }) => {
  await signIn(page, 'creator');
  for (const width of [1280, 360]) {
    let release = (): void => undefined;
    const held = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/*', async (route) => {
      if (route.request().resourceType() === 'image') await held;
      await route.continue();
    });
    await page.setViewportSize({ width, height: 800 });
    await page.goto('/assets/list', { waitUntil: 'domcontentloaded' });
    await expect(page.getByRole('article')).toHaveCount(12);
    await page.evaluate(() => document.fonts.ready);

    // Comparing boxes also covers what lies below the fold, which the browser's own score leaves out.
    const boxes = () =>
      page
        .locator('main :is(article, h3, p, a, button, img)')
        .evaluateAll((all) => all.map((element) => JSON.stringify(element.getBoundingClientRect())));
    const arrived = () =>
      page.locator('main img').evaluateAll((all: HTMLImageElement[]) => all.map((image) => image.naturalWidth > 0));
    const before = await boxes();
    expect(new Set(await arrived())).toEqual(new Set([false]));

    release();
    await expect.poll(async () => new Set(await arrived())).toEqual(new Set([true]));
    expect(await boxes()).toEqual(before);
    await page.unrouteAll();
  }
});
