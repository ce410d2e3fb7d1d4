import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { signIn, type DemoAccount } from './accounts';

/** Chromium logs every refused request, and a refusal, such as of a wrong password, is a proper answer. */
const REFUSED_REQUEST = /^Failed to load resource: the server responded with a status of 4\d\d/;

function collectErrors(context: BrowserContext, errors: string[]): void {
  context.on('weberror', (failure) => errors.push(failure.error().message));
  context.on('console', (message) => {
    const isRefusal = REFUSED_REQUEST.test(message.text()) && message.location().url.includes('/api/');
    if (message.type() === 'error' && !isRefusal) errors.push(`${message.text()} (${message.location().url})`);
  });
}

interface Fixtures {
  /** Uncaught and logged errors from every page of the test. Any at all fails it. */
  browserErrors: string[];
  /** Opens a separate, signed-in browser, for tests with more than one party. */
  openAs: (account: DemoAccount) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  baseURL: process.env.LICET_E2E_URL,

  browserErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      collectErrors(context, errors);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  openAs: async ({ browser, browserErrors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (account) => {
      const context = await browser.newContext();
      contexts.push(context);
      collectErrors(context, browserErrors);
      const page = await context.newPage();
      await signIn(page, account);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
