import sharp from 'sharp';
import { signIn } from './support/accounts';
import { chooseMedia } from './support/asset-form';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { expect, test } from './support/test';

const XMP = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
  <rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/" dc:title="Embedded title" dc:description="Café at dusk"/>
</rdf:RDF></x:xmpmeta>`;

test('captions in a picture fill only the empty fields, and its preview can be watermarked', async ({ page }) => {
  const blank = sharp({ create: { width: 800, height: 600, channels: 3, background: 'teal' } });
  await signIn(page, 'artist');
  await page.getByRole('banner').getByRole('link', { name: 'Add New Asset' }).click();
  await page.getByLabel('Title').fill('My own title');
  await chooseMedia(page, {
    name: 'dusk.jpg',
    mimeType: 'image/jpeg',
    buffer: await blank.withXmp(XMP).jpeg().toBuffer(),
  });
  await expect(page.getByText('Filled in from dusk.jpg')).toBeVisible();
  await expect(page.getByLabel('Description')).toHaveValue('Café at dusk');

  await page.getByText('Watermark the previews').click();
  await page.getByRole('group', { name: 'Use cases' }).getByText('Games').click();
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  const preview = page.getByRole('img', { name: 'Preview of My own title' });
  await expect(preview).toHaveAttribute('src', /marked=true/);
  await expect(preview).toHaveJSProperty('naturalWidth', 650);
});

test('a dataset lists its files, and audio plays or says why it cannot', async ({ page }) => {
  await signIn(page, 'creator');
  await page.goto('/assets/demo-a-year-of-tides');
  await expect(page.getByRole('list', { name: 'Files in a-year-of-tides.zip' })).toContainText('tides/month-12.csv');
  await expectAccessible(page);
  await expectFitsPhone(page);

  await page.goto('/assets/demo-music-box-waltz');
  const player = page.getByLabel('Clip of music-box-waltz.wav');
  await expect(player.or(page.getByText('this server has no ffmpeg').first())).toBeVisible();
  await expectAccessible(page);
});
