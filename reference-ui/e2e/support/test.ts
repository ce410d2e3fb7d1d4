import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { signIn, type DemoAccount } from './accounts';
import { startCopyOfDemo } from './demo-server';

/** Chromium logs every refused request, and a refusal, such as of a wrong password, is a proper answer. */
const REFUSED_REQUEST = /^Failed to load resource: the server responded with a status of 4\d\d/;

function collectErrors(context: BrowserContext, errors: string[], failsOnWarnings: boolean): void {
  context.on('weberror', (failure) => errors.push(failure.error().message));
  context.on('console', (message) => {
    const isRefusal = REFUSED_REQUEST.test(message.text()) && message.location().url.includes('/api/');
    const isFault = message.type() === 'error' || (failsOnWarnings && message.type() === 'warning');
    if (isFault && !isRefusal) errors.push(`${message.text()} (${message.location().url})`);
  });
}

interface Fixtures {
  failsOnWarnings: boolean;
  /** Uncaught and logged errors from every page of the test. Any at all fails it. */
  browserErrors: string[];
  /** Opens a separate, signed-in browser, for tests with more than one party. */
  openAs: (account: DemoAccount) => Promise<Page>;
}

export const test = base.extend<Fixtures, { serverUrl: string }>({
  // Each file gets a worker of its own, and so a demo that no other file has changed.
  serverUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { url, issuer, dataDir, stop } = await startCopyOfDemo();
      Object.assign(process.env, { LICET_E2E_URL: url, LICET_E2E_ISSUER: issuer, LICET_E2E_DATA_DIR: dataDir });
      await use(url);
      await stop();
    },
    { scope: 'worker', auto: true },
  ],

  baseURL: ({ serverUrl }, use) => use(serverUrl),

  failsOnWarnings: [false, { option: true }],

  browserErrors: [
    async ({ context, failsOnWarnings }, use) => {
      const errors: string[] = [];
      collectErrors(context, errors, failsOnWarnings);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  openAs: async ({ browser, browserErrors, failsOnWarnings }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (account) => {
      const context = await browser.newContext();
      contexts.push(context);
      collectErrors(context, browserErrors, failsOnWarnings);
      const page = await context.newPage();
      await signIn(page, account);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
