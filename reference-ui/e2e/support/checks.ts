import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const builder = createRequire(import.meta.url).resolve('@axe-core/playwright');
const AXE = readFileSync(createRequire(builder).resolve('axe-core/axe.min.js'), 'utf8');

async function waitForContent(page: Page): Promise<void> {
  await expect(page.locator('h1')).toBeAttached();
  await expect(page.getByText('Loading…')).toHaveCount(0);
}

export async function expectAccessible(page: Page): Promise<void> {
  await waitForContent(page);
  // A button that has scrolled halfway under the header would count as too small.
  await page.evaluate(() => window.scrollTo(0, 0));
  // Left to itself, the builder would send the page all of axe twice for each check.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};undefined`);
  const { violations } = await new AxeBuilder({ page, axeSource: 'undefined' })
    // React Aria announces a pending button by reference, and for a few seconds that outlives a closed dialog's button.
    .exclude('[data-live-announcer] [role=img]')
    // The other mode opens a second page for each check, to reach frames from other sites. The UI has none.
    .setLegacyMode()
    // Every rule still runs, but the elements that pass are not described.
    .options({ resultTypes: ['violations'] })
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
