import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const builder = createRequire(import.meta.url).resolve('@axe-core/playwright');
const AXE = readFileSync(createRequire(builder).resolve('axe-core/axe.min.js'), 'utf8');

async function waitForContent(page: Page): Promise<void> {
  await expect(page.locator('h1').first()).toBeAttached();
  await expect(page.getByText('Loading…')).toHaveCount(0);
}

/** Against WCAG 2.2 AA. Only the rules on `colours` can judge the two themes differently. */
export async function findViolations(page: Page, rules: 'all' | 'colours' = 'all'): Promise<string[]> {
  // A button that has scrolled halfway under the header, or under a dialog's closing row, would count as too small.
  await page.evaluate(() => {
    window.scrollTo(0, 0);
    for (const row of document.querySelectorAll<HTMLElement>('.dialog-actions')) row.style.position = 'static';
  });
  // Left to itself, the builder would send the page all of axe twice for each check.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};undefined`);
  const axe = new AxeBuilder({ page, axeSource: 'undefined' })
    // React Aria announces a pending button by reference, and for a few seconds that outlives a closed dialog's button.
    .exclude('[data-live-announcer] [role=img]')
    // The other mode opens a second page for each check, to reach frames from other sites. The UI has none.
    .setLegacyMode()
    // Every rule still runs, but the elements that pass are not described.
    .options({ resultTypes: ['violations'] });
  if (rules === 'colours') axe.withRules(['color-contrast', 'link-in-text-block']);
  else axe.withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']);
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function expectAccessible(page: Page): Promise<void> {
  await waitForContent(page);
  expect(await findViolations(page)).toEqual([]);
}

/** Narrows the window to 360 px, measures the page, and restores it. */
export async function widthOnPhone(page: Page): Promise<number> {
  const before = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  const width = await page.evaluate(async () => {
    // A chart takes a few frames to follow its container.
    for (let frame = 0; frame < 120 && document.documentElement.scrollWidth > 360; frame++) {
      await new Promise(requestAnimationFrame);
    }
    return document.documentElement.scrollWidth;
  });
  if (before) await page.setViewportSize(before);
  return width;
}

export async function expectFitsPhone(page: Page): Promise<void> {
  await waitForContent(page);
  expect(await widthOnPhone(page)).toBeLessThanOrEqual(360);
}
