import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

async function waitForContent(page: Page): Promise<void> {
  await expect(page.locator('h1')).toBeAttached();
  await expect(page.getByText('Loading…')).toHaveCount(0);
}

export async function expectAccessible(page: Page): Promise<void> {
  await waitForContent(page);
  // React Aria announces a pending button by reference, and for a few seconds that outlives a closed dialog's button.
  await expect(page.locator('[data-live-announcer] [role=img]')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Narrows the window to 360 px, checks that nothing scrolls sideways, and restores it. */
export async function expectFitsPhone(page: Page): Promise<void> {
  await waitForContent(page);
  const before = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  if (before) await page.setViewportSize(before);
}
