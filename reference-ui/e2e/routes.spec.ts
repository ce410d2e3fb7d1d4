import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { DEMO_PASSWORD, signIn, submitLogin } from './support/accounts';
import { findViolations, widthOnPhone } from './support/checks';
import { mailedLink } from './support/mail';
import { apiAs, createAccount } from './support/new-user';
import { expect, test } from './support/test';

test.use({ failsOnWarnings: true });

/** Each route, under someone for whom it has much to show, with what its browser tab begins with. */
const PAGES = {
  visitor: {
    '/login': 'Log in',
    '/register': 'Create an account',
    '/reset': 'Reset your password',
    '/waitlist': 'Join the waitlist',
    '/verify': 'Verify your address',
    '/invite': 'Join Licet',
    '/ledger/verify': 'Check a certificate',
    '/ledger/:hash': 'Public record',
  },
  newcomer: { '/username': 'Welcome to Licet' },
  studio: {
    '/popular': 'Popular',
    '/home': 'Welcome',
    '/assets/owned': 'Owned Assets',
    '/assets/add': 'Add New Asset',
    '/assets/:id': 'Professor Hoot',
    '/assets/:id/edit': 'Update Asset',
    '/properties': 'Properties',
    '/properties/:id': 'Far Orbit',
    '/content-match': 'Content Match',
    '/content-monitoring-report': 'Content Monitoring Report',
    '/content-monitoring-data': 'Content Monitoring Data',
    '/licenses/inbox': 'Inbox',
    '/licenses/list': 'Licenses',
    '/license/detail/:licenseId': 'Lantern Quest',
    '/license/detail/:licenseId/audit': 'Audit trail',
    '/license/request-details/:assetId': 'Professor Hoot',
    '/offers': 'Offers',
    '/license/detail/:licenseId?tab=royalties': 'Lantern Quest',
    '/reports/activity': 'Activity Reports',
    '/reports/revenue': 'Revenue Reports',
    '/royalties': 'Royalties',
    '/license/detail/:licenseId?tab=locations': 'Lantern Quest',
    '/statements/:id': 'Statement for',
    '/notifications': 'Notifications',
    '/license/detail/:licenseId?tab=history': 'Lantern Quest',
    '/settings/profile': 'Profile · Settings',
    '/settings/organization': 'Organization · Settings',
    '/settings/terms': 'Terms · Settings',
    '/settings/webhooks': 'Webhooks · Settings',
    '/settings/api-keys': 'API keys · Settings',
    '/settings/webhooks/:id': 'Webhooks · Settings',
    '/settings/audit': 'Audit trail · Settings',
    '/settings/storage': 'Storage · Settings',
    '/settings/notifications': 'Notifications · Settings',
    '/settings/security': 'Security · Settings',
    '/settings/data': 'Your data · Settings',
    '*': 'Page not found',
  },
  creator: {
    '/assets/list': 'Marketplace',
    '/trending': 'Trending',
    '/communities': 'Communities',
    '/liked': 'Liked',
    '/following': 'Following',
    '/projects': 'My Projects',
    '/projects/:id': 'Lantern Quest',
    '/projects/:id/events': 'Reported events',
    '/projects/:id/import': 'Import revenue',
    '/license/request/init/:assetId': 'Professor Hoot',
    '/offers/claim': 'A private offer',
  },
  indie: {
    '/license/request/edit/:assetId/:licenseId': 'Professor Hoot',
    '/offers/:id': '\\w',
  },
  operator: {
    '/operator/setup': 'Set-up',
    '/operator/admission': 'Admission',
    '/operator/accounts': 'Accounts',
    '/operator/flagged-uploads': 'Flagged uploads',
    '/operator/suspensions': 'Suspensions',
    '/operator/flags': 'Feature flags',
    '/operator/use-cases': 'Use cases',
    '/operator/terms': 'Default terms',
    '/operator/chain': 'Chain',
    '/operator/grant-keys': 'Grant keys',
    '/operator/jobs': 'Failed jobs',
    '/operator/analytics': 'Analytics',
  },
};

const REDIRECTS = {
  '/': '/home',
  '/assets': '/assets/owned',
  '/license': '/licenses/list',
  '/licenses': '/licenses/list',
  '/reports': '/reports/activity',
  '/settings': '/settings/profile',
  '/operator': '/operator/setup',
  '/ledger': '/ledger/verify',
};

/** The route tables of the specification: its marketplace part (2.1), then what its licensing part (2) adds. */
const SPECIFIED = {
  forVisitors: ['/register', '/login', '/reset'],
  behindSignIn: [
    ...['/', '/home', '/popular', '/trending', '/communities', '/properties/:id', '/projects', '/projects/:id'],
    ...['/assets', '/assets/list', '/assets/owned', '/assets/:id', '/assets/:id/edit', '/assets/add', '/username'],
    ...['/content-match', '/content-monitoring-report', '/content-monitoring-data'],
    ...['/license', '/licenses', '/licenses/list', '/license/detail/:licenseId', '/license/request-details/:assetId'],
    ...['/license/request/edit/:assetId/:licenseId', '/license/request/init/:assetId'],
  ],
};

const OWL = 'demo-professor-hoot';
const demoApi = (name: string) => apiAs(`${name}@demo.test`, DEMO_PASSWORD);

function firstOf<Row>({ results: [first] }: { results: Row[] }): Row {
  if (!first) throw new Error('The demo has no example for a route.');
  return first;
}

/** Where the demo has something to show for each route that takes an id or a token. */
async function findExamples(): Promise<Record<string, string>> {
  const [studio, indie, operator] = await Promise.all([demoApi('studio'), demoApi('indie'), demoApi('operator')]);
  const launched = firstOf(await studio.licenses.list('Licensor', { search: 'Lantern Quest' }));
  const request = firstOf(await indie.licenses.list('Licensee', { search: 'Professor Hoot' }));
  const property = (await studio.properties.list()).results.find(({ name }) => name === 'Far Orbit');
  const record = firstOf(await studio.licenses.listRecords(launched.id));
  const statement = firstOf(await studio.statements.list(launched.id));
  const webhook = firstOf(await studio.webhooks.list());
  const offer = firstOf(await indie.offers.list({ role: 'Licensee' }));
  const { link } = await studio.offers.create({ assetIds: [OWL] });
  await operator.operator.invite({ email: 'guest@example.test' });
  const project = `/projects/${launched.projectId}`;

  return {
    '/invite': await mailedLink('guest@example.test', '/invite'),
    '/ledger/:hash': `/ledger/${record.hash}`,
    '/assets/:id': `/assets/${OWL}`,
    '/assets/:id/edit': `/assets/${OWL}/edit`,
    '/properties/:id': `/properties/${property?.id}`,
    '/projects/:id': project,
    '/projects/:id/events': `${project}/events`,
    '/projects/:id/import': `${project}/import`,
    '/license/detail/:licenseId': `/license/detail/${launched.id}`,
    '/license/detail/:licenseId/audit': `/license/detail/${launched.id}/audit`,
    '/license/request-details/:assetId': `/license/request-details/${OWL}?licenseId=${request.id}`,
    '/license/request/init/:assetId': `/license/request/init/${OWL}?new`,
    '/license/request/edit/:assetId/:licenseId': `/license/request/edit/${OWL}/${request.id}`,
    '/statements/:id': `/statements/${statement.id}`,
    '/offers/:id': `/offers/${offer.id}`,
    '/offers/claim': `/offers/claim${new URL(link ?? '').search}`,
    '/settings/webhooks/:id': `/settings/webhooks/${webhook.id}`,
    '*': '/no/such/page',
  };
}

/** As the browser's Forward button does it, which spares the load of a whole page. */
async function go(page: Page, address: string): Promise<void> {
  await page.evaluate((to) => {
    history.pushState({ idx: history.state.idx + 1, key: to }, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
}

function watchCalls(page: Page): { open: Set<unknown>; refused: string[] } {
  const calls = { open: new Set<unknown>(), refused: [] as string[] };
  page.on('request', (call) => call.url().endsWith('/events/stream') || calls.open.add(call));
  page.on('requestfinished', (call) => calls.open.delete(call));
  page.on('requestfailed', (call) => calls.open.delete(call));
  page.on('response', (answer) => answer.status() >= 400 && calls.refused.push(answer.url()));
  return calls;
}

async function expectSoundPages(page: Page, titles: Record<string, string>): Promise<void> {
  const calls = watchCalls(page);
  for (const [route, title] of Object.entries(titles)) {
    await test.step(route, async () => {
      const address = route.replace(/^[^?]+/, (path) => examples[path] ?? path);
      const before = await page.title();
      const isThere = new URL(page.url()).pathname === address;
      if (!isThere) await go(page, address);
      if (!isThere) await expect(page).not.toHaveTitle(before);
      await expect(page).toHaveTitle(new RegExp(`^${title}.* · Licet$`));
      await expect(page.getByText('Loading…')).toHaveCount(0);
      await expect.poll(() => calls.open.size, { intervals: [20] }).toBe(0);

      const light = await findViolations(page);
      await page.emulateMedia({ colorScheme: 'dark' });
      const dark = await findViolations(page, 'colours');
      await page.emulateMedia({ colorScheme: 'light' });
      const found = {
        url: page.url(),
        headings: await page.locator('h1').count(),
        refused: calls.refused.splice(0),
        width: await widthOnPhone(page),
      };
      const url = new URL(address, page.url()).href;
      expect
        .soft({ ...found, light, dark }, route)
        .toEqual({ url, headings: 1, refused: [], width: 360, light: [], dark: [] });
    });
  }
}

let examples: Record<string, string>;
test.beforeAll(async () => void (examples = await findExamples()));

test('this file lists every route of the UI, and those of the specification are among them', () => {
  const declared = ['app/routes.tsx', 'app/settings-sections.ts', 'pages/operator.tsx']
    .map((file) => readFileSync(new URL(`../src/${file}`, import.meta.url), 'utf8'))
    .flatMap((source) => [...source.matchAll(/\b(?:page\(|redirect\(|path:|to:)\s*'([^']+)'/g)])
    .map(([, route]) => route)
    .filter((route) => route !== '/operator/:section');
  const listed = [...Object.values(PAGES), REDIRECTS]
    .flatMap((routes) => Object.keys(routes))
    .filter((route) => !route.includes('?'));
  expect(listed.toSorted()).toEqual(declared.toSorted());
  expect(listed).toEqual(expect.arrayContaining(Object.values(SPECIFIED).flat()));
});

test('a visitor has the way in and the ledger, and is sent to log in from all else', async ({ page }) => {
  await page.goto('/login');
  await expect(page).toHaveTitle(/^Log in/);
  await expectSoundPages(page, PAGES.visitor);
  for (const route of SPECIFIED.behindSignIn) {
    const address = examples[route] ?? route;
    await go(page, address);
    const next = ['/', '/home'].includes(address) ? '' : `?next=${encodeURIComponent(address)}`;
    await expect(page).toHaveURL(`/login${next}`);
  }
});

test('a newcomer is sent to verify their address, and then to choose a username', async ({ page }) => {
  const { email, password, username, verify } = await createAccount();
  await page.goto('/login');
  await submitLogin(page, email, password);
  await expect(page.getByText('Email verification is required')).toBeVisible();
  await go(page, '/home');
  await expect(page).toHaveURL('/login?verify');

  await verify();
  await page.goto('/home');
  await expect(page).toHaveURL('/username');
  await expect(page).toHaveTitle(/^Welcome/);
  await expectSoundPages(page, PAGES.newcomer);
  await page.getByRole('textbox', { name: 'Username' }).fill(username);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/home');
});

for (const account of ['studio', 'creator', 'indie', 'operator'] as const) {
  test(`the ${account}’s pages are accessible in both themes, fit a phone and log nothing`, async ({ page }) => {
    test.slow();
    await signIn(page, account);
    await expect(page).toHaveTitle(/^Welcome/);
    await expectSoundPages(page, PAGES[account]);
  });
}

test('the page of a record fits a phone with long names, and keeps a title when it does not load', async ({
  page,
  browserErrors,
}) => {
  await signIn(page, 'studio');
  const lengthen = (key: string, value: unknown) =>
    ['title', 'name', 'displayName', 'useCase'].includes(key) && typeof value === 'string'
      ? value.padEnd(60, 'W')
      : value;
  await page.route(/\/api\/(assets|licenses)\//, async (route) => {
    if (route.request().resourceType() !== 'fetch') return route.continue();
    const response = await route.fetch();
    await route.fulfill({ response, json: JSON.parse(await response.text(), lengthen) });
  });
  for (const address of [`/assets/${OWL}`, `${examples['/license/detail/:licenseId']}?tab=history`]) {
    await page.goto(address);
    await expect(page.locator('h1')).toContainText('WWW');
    await expect(page.getByText('Loading…')).toHaveCount(0);
    expect(await widthOnPhone(page), address).toBe(360);
  }
  await page.unrouteAll({ behavior: 'wait' });

  await page.route(/\/api\/(assets|offers)\//, (route) => route.fulfill({ status: 500 }));
  const names = { '/assets/:id': 'Asset', '/properties/:id': 'Property', '/offers/:id': 'Offer' };
  for (const [route, name] of Object.entries(names)) {
    await page.goto(examples[route] ?? '');
    await expect(page.locator('h1')).toHaveText(name);
    await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  }
  expect(browserErrors.splice(0)).toEqual(Object.keys(names).map(() => expect.stringContaining('status of 500')));
});

test('someone who is logged in follows each redirect and query, and is kept from what is not for them', async ({
  page,
}) => {
  await signIn(page, 'studio');
  const awayFromLogin = [...SPECIFIED.forVisitors, '/username'].map((route) => [route, '/home'] as const);
  for (const [from, to] of [...Object.entries(REDIRECTS), ...awayFromLogin]) {
    await go(page, from);
    await expect(page).toHaveURL(to);
  }
  await go(page, '/assets/owned?asset-type=Licensed');
  await expect(page).toHaveTitle(/^Licensed Assets/);
  await go(page, '/operator/flags');
  await expect(page).toHaveTitle(/^Page not found/);

  await (await demoApi('operator')).operator.updateFlags({ view_properties: false, asset_properties: false });
  for (const address of ['/properties', examples['/properties/:id'] ?? '']) {
    await page.goto(address);
    await expect(page).toHaveTitle(/^Page not found/);
  }
});
