import { expect, type Locator, type Page } from '@playwright/test';

const MOST_KEYS = 150;

/** The key that brings the focus nearer to the control, as a person who sees the screen would choose it. */
function nextKey(control: Element): string | undefined {
  const focused = document.activeElement ?? document.body;
  if (focused === control) return undefined;
  const isAhead = Boolean(focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING);
  const group = control.closest('[role=menu], [role=listbox], [role=tablist], [role=radiogroup]');
  if (group?.contains(focused)) {
    const [back, on] = group.role === 'tablist' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
    return isAhead ? on : back;
  }
  if (focused.matches('[href="#main"]') && control.closest('main')) return 'Enter';
  return isAhead ? 'Tab' : 'Shift+Tab';
}

/** Moves the focus to a control with keys alone. */
async function reach(control: Locator): Promise<void> {
  await expect(control).toBeEnabled();
  for (let presses = 0; presses < MOST_KEYS; presses++) {
    const key = await control.evaluate(nextKey);
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`The keyboard does not reach ${String(control)}.`);
}

export async function press(control: Locator, key: 'Enter' | 'Space' = 'Enter'): Promise<void> {
  await reach(control);
  await control.page().keyboard.press(key);
}

export async function write(field: Locator, text: string): Promise<void> {
  await reach(field);
  await field.page().keyboard.insertText(text);
}

export async function chooseFile(control: Locator, file: Parameters<Locator['setInputFiles']>[0]): Promise<void> {
  const [chooser] = await Promise.all([control.page().waitForEvent('filechooser'), press(control)]);
  await chooser.setFiles(file);
}

export async function expectFocusInPage(page: Page): Promise<void> {
  await expect(page.locator('main:focus-within')).toBeAttached();
}
