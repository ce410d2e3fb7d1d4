import { expect, type Page } from '@playwright/test';
import type { TestFile } from './files';

export async function chooseMedia(page: Page, file: TestFile): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose media files' }).click();
  await (await chooser).setFiles(file);
}

/** Adds an Image for Games through the form, and ends on its page. */
export async function addImage(page: Page, title: string, file: TestFile): Promise<void> {
  await page.getByRole('banner').getByRole('link', { name: 'Add New Asset' }).click();
  await chooseMedia(page, file);
  await page.getByLabel('Title').fill(title);
  await page.getByRole('group', { name: 'Use cases' }).getByText('Games').click();
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1, name: title })).toBeVisible();
}

export async function makePublic(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Visibility' }).click();
  await page.getByRole('option', { name: 'Public' }).click();
  await expect(page.getByText('Available for marketplace licensing')).toBeVisible();
}
