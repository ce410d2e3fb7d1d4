import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './checks';

/** Toasts have a dialog role too, but no heading. */
export function dialogOf(page: Page): Locator {
  return page.locator('[role=dialog], [role=alertdialog]').filter({ has: page.getByRole('heading') });
}

export function button(scope: Page | Locator, name: string): Locator {
  return scope.getByRole('button', { name, exact: true });
}

/** Presses a button of the open dialog, and waits for the server to let the dialog close. */
export async function confirm(page: Page, name: string): Promise<void> {
  await button(dialogOf(page), name).click();
  await expect(dialogOf(page)).toHaveCount(0);
}

export async function expectPhase(page: Page, phase: string): Promise<void> {
  await expect(page.getByRole('list', { name: 'Phases' }).locator('[aria-current=step]')).toContainText(phase);
}

export async function submitLink(page: Page, kind: 'Prototype' | 'Build', url: string): Promise<void> {
  await button(page, `Submit ${kind}`).click();
  await dialogOf(page).getByLabel('URL').fill(url);
  await confirm(page, 'Submit');
}

export async function approve(page: Page, phase: string): Promise<void> {
  await button(page, `Approve ${phase}`).click();
  await confirm(page, 'Approve');
}

export async function acceptTerms(page: Page): Promise<void> {
  await expect(button(page, 'Continue')).toBeDisabled();
  await expect(page.getByRole('dialog').getByRole('checkbox')).toBeEnabled();
  await page.getByText('I accept these terms and conditions').click();
  await expectAccessible(page);
  await button(page, 'Continue').click();
}

export async function downloaded(page: Page, filename: string): Promise<Buffer> {
  const saving = page.waitForEvent('download');
  await button(page, `Download ${filename}`).click();
  return readFile(await (await saving).path());
}
