import { readFile } from 'node:fs/promises';
import type { APIRequestContext, Page } from '@playwright/test';
import { signIn } from './support/accounts';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { pngFile } from './support/files';
import { chooseFile, expectFocusInPage, press, write } from './support/keyboard';
import { button, dialogOf, expectPhase } from './support/projects';
import { expect, test } from './support/test';

test.use({ failsOnWarnings: true });

const TITLE = 'Signal Tower';
const PROJECT = 'Harbour <i>Lights</i>';
const CONTRACT = { name: 'agreement.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF\n') };

async function expectSound(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectFitsPhone(page);
}

async function entitlements(request: APIRequestContext, headers: Record<string, string>): Promise<unknown> {
  return (await request.get('/api/trace/entitlements', { headers })).json();
}

async function confirm(page: Page, name: string): Promise<void> {
  await press(button(dialogOf(page), name));
  await expect(dialogOf(page)).toHaveCount(0);
}

async function submitLink(page: Page, kind: 'Prototype' | 'Build', url: string): Promise<void> {
  await press(button(page, `Submit ${kind}`));
  await write(dialogOf(page).getByLabel('URL'), url);
  await confirm(page, 'Submit');
}

async function approve(page: Page, phase: string): Promise<void> {
  await press(button(page, `Approve ${phase}`));
  await confirm(page, 'Approve');
}

async function acceptTerms(page: Page): Promise<void> {
  await expect(button(page, 'Continue')).toBeDisabled();
  await press(dialogOf(page).getByRole('checkbox'), 'Space');
  await press(button(page, 'Continue'));
}

async function downloaded(page: Page, filename: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), press(button(page, `Download ${filename}`))]);
  return readFile(await file.path());
}

test('an asset is licensed from upload to launch, and revoked, by keyboard alone', async ({ openAs, request }) => {
  test.slow();
  const image = await pngFile('signal-tower.png');
  const studio = await openAs('studio');
  const creator = await openAs('creator');

  const assetId = await test.step('the studio publishes an image', async () => {
    await studio.keyboard.press('Tab');
    await expect(studio.getByRole('link', { name: 'Skip to content' })).toBeFocused();
    await press(studio.getByRole('banner').getByRole('link', { name: 'Add New Asset' }));
    await expect(studio).toHaveTitle('Add New Asset · Licet');
    await expect(studio.getByRole('main')).toBeFocused();
    await chooseFile(button(studio, 'Choose media files'), image);
    await write(studio.getByLabel('Title'), TITLE);
    await press(studio.getByRole('group', { name: 'Use cases' }).getByRole('checkbox', { name: 'Games' }), 'Space');
    await press(button(studio, 'Add'));
    await expect(studio.getByRole('img', { name: `Preview of ${TITLE}` })).toHaveJSProperty('naturalWidth', 650);
    await press(studio.getByRole('button', { name: 'Visibility' }));
    await press(studio.getByRole('option', { name: 'Public' }));
    await expect(studio.getByText('Available for marketplace licensing')).toBeVisible();
    return studio.url().split('/').at(-1);
  });

  await test.step('the creator accepts its terms and downloads an evaluation copy', async () => {
    await press(creator.getByRole('link', { name: 'Marketplace', exact: true }));
    await write(creator.getByRole('searchbox'), TITLE);
    await creator.keyboard.press('Enter');
    await press(creator.getByRole('link', { name: TITLE }));
    await press(button(creator, 'Add to Project'));
    await write(creator.getByLabel('Project name'), PROJECT);
    await expectAccessible(creator);
    await press(button(creator, 'Review terms'));
    await expect(dialogOf(creator)).toContainText('Combined revenue share: 15%');
    await acceptTerms(creator);
    await press(button(creator, 'Open project'));
    await expect(creator.getByRole('heading', { level: 1 })).toHaveText(PROJECT);
    expect(await downloaded(creator, image.name)).toEqual(image.buffer);
    await expectSound(creator);
  });

  await test.step('the studio denies the prototype, and the creator reads why', async () => {
    await press(studio.getByRole('button', { name: 'Asset Management' }));
    await press(studio.getByRole('menuitem', { name: 'Manage Projects' }));
    await press(studio.getByRole('tab', { name: 'As IP Owner' }));
    await press(studio.getByRole('link', { name: PROJECT }));
    await expect(button(studio, 'Approve Prototype')).toBeDisabled();
    await expect(studio.getByText('Project Credentials')).toHaveCount(0);

    await submitLink(creator, 'Prototype', 'example.com/first');
    await expect(studio.getByRole('list', { name: 'Prototype links' })).toContainText('http://example.com/first');
    await press(button(studio, 'Deny Prototype'));
    await write(studio.getByLabel('Comment'), 'The tower is cropped.');
    await expectAccessible(studio);
    await confirm(studio, 'Deny');
    await expect(creator.getByText('The tower is cropped.')).toBeVisible();
  });

  await test.step('an approval of what has since changed is refused, and the resubmission is approved', async () => {
    await press(button(studio, 'Approve Prototype'));
    await submitLink(creator, 'Prototype', 'https://example.com/second');
    await confirm(studio, 'Approve');
    await expect(studio.getByText('Your review was not recorded')).toBeVisible();
    await expect(studio.getByRole('list', { name: 'Prototype links' })).toContainText('example.com/second');
    await expectSound(studio);
    await approve(studio, 'Prototype');
    await expectPhase(studio, 'Contract');
    await expectFocusInPage(studio);
  });

  await test.step('the contract and the build are approved', async () => {
    await press(button(creator, 'Upload Contract'));
    await expectAccessible(creator);
    await chooseFile(button(creator, 'Choose a PDF'), CONTRACT);
    await confirm(creator, 'Submit');
    expect(await downloaded(studio, CONTRACT.name)).toEqual(CONTRACT.buffer);
    await approve(studio, 'Contract');

    await submitLink(creator, 'Build', 'https://example.com/build');
    await approve(studio, 'Build');
    await expectPhase(studio, 'Launch');
    await expect(studio.getByRole('region', { name: 'License with' })).toContainText('Active');
  });

  await test.step('the license shows the Trace ID that its certificate holds', async () => {
    const certificate: unknown = JSON.parse((await downloaded(studio, 'certificate as JSON')).toString());
    const traceId = studio.getByRole('region', { name: 'License Trace Details' }).getByRole('code').first();
    expect(certificate).toMatchObject({ hash: await traceId.innerText() });
  });

  const headers = await test.step('the creator trades a Launch key for a token', async () => {
    await press(button(creator, 'Generate Launch Key'));
    await press(button(creator, 'Generate'));
    const read = (name: string) => creator.getByRole('group', { name }).getByRole('code').innerText();
    const key = { client_id: await read('Client ID'), client_secret: await read('Client secret') };
    await expectAccessible(creator);
    await confirm(creator, 'I have saved the secret');
    await expect(creator.getByText(key.client_secret)).toHaveCount(0);

    const answer = await request.post('/api/oauth/token', { form: { grant_type: 'client_credentials', ...key } });
    const token: { access_token: string } = await answer.json();
    return { Authorization: `Bearer ${token.access_token}` };
  });

  await test.step('the product reports, and the studio sees the totals', async () => {
    expect(await entitlements(request, headers)).toMatchObject({ results: [{ assetId, level: 'production' }] });
    const occurredAt = new Date().toISOString();
    const events = [
      { id: 'plays', type: 'usage', occurredAt, assetId, quantity: 1200 },
      { id: 'sales', type: 'revenue', occurredAt, amount: 1_000_000, currency: 'USD' },
    ];
    const receipt = await request.post('/api/trace/events', { headers, data: { events } });
    expect(await receipt.json()).toEqual({ accepted: 2, duplicates: 0, rejected: [] });

    await press(studio.getByRole('link', { name: 'Licenses', exact: true }).first());
    await expect(studio).toHaveURL('/licenses/list');
    await press(studio.getByRole('link', { name: PROJECT }));
    const figures = studio.getByRole('region', { name: 'Usage and Revenue' }).getByRole('definition');
    await expect(figures).toHaveText(['1,200', '$10,000.00', '$1,500.00']);
    await press(studio.getByRole('tab', { name: 'History' }));
    await expect(studio.getByRole('region', { name: 'Timeline' })).toContainText('Denied the prototype');
    await press(studio.getByRole('tab', { name: 'Overview' }));
  });

  await test.step('the studio revokes, and downloads and entitlements stop', async () => {
    const saving = creator.waitForEvent('download');
    await press(button(creator, `Download ${image.name}`));
    const signedLink = (await saving).url();
    expect((await request.get(signedLink)).status()).toBe(200);

    await press(button(studio, 'Revoke License'));
    await write(studio.getByLabel('Reason'), 'The credit is missing.');
    await confirm(studio, 'Revoke License');

    expect((await request.get(signedLink)).status()).toBe(403);
    expect(await entitlements(request, headers)).toMatchObject({
      results: [{ level: 'none', reason: 'license-revoked' }],
    });
    await expect(creator.getByText('The credit is missing.')).toBeVisible();
    await expect(button(creator, `Download ${image.name}`)).toHaveCount(0);
    await expectSound(creator);
  });

  await test.step('from then on, an asset waits for the studio’s approval', async () => {
    await press(creator.getByRole('tab', { name: 'Available' }));
    await write(creator.getByRole('searchbox'), 'signal,unheard');
    await creator.keyboard.press('Enter');
    await expect(creator.getByRole('article')).toHaveCount(1);
    await press(button(creator, `Add ${TITLE} to a project`));
    await acceptTerms(creator);
    await expect(dialogOf(creator)).toHaveCount(0);
    await press(creator.getByRole('tab', { name: 'Added' }));
    await expect(button(creator, `Download ${image.name}`)).toBeDisabled();

    await studio.goto(creator.url());
    await expectSound(studio);
    await approve(studio, TITLE);
    expect(await downloaded(creator, image.name)).toEqual(image.buffer);
  });
});

test('adding an asset can be retried after a failure halfway, and makes one project', async ({ page }) => {
  await signIn(page, 'indie');
  await page.goto('/assets/demo-koi-pond');
  await page.route('**/api/licenses/v2/*/asset/*', (route) => route.fulfill({ status: 403, json: {} }), { times: 1 });
  await button(page, 'Add to Project').click();
  await page.getByLabel('Project name').fill('Pondside');
  await button(dialogOf(page), 'Choose… Use case').click();
  await page.getByRole('option', { name: 'Games' }).click();
  await button(page, 'Review terms').click();
  await acceptTerms(page);
  await expect(dialogOf(page)).toContainText('Error adding asset to project');
  await confirm(page, 'Try again');

  await page.goto('/projects?query=pondside');
  await expect(page.getByText('Displaying 1 project')).toBeVisible();
  await page.getByRole('link', { name: 'Pondside' }).click();
  await expect(page.getByRole('list', { name: 'Licensed assets' })).toContainText('Koi Pond');
});

test('a creator starts a project, renames it, adds and removes an asset, and cancels', async ({ page }) => {
  await signIn(page, 'indie');
  await page.goto('/projects');
  await button(page, 'Create New Project').click();
  await page.getByLabel('Project name').fill('Draft');
  await button(dialogOf(page), 'Choose… Use case').click();
  await page.getByRole('option', { name: 'Games' }).click();
  await confirm(page, 'Create');
  await button(page, 'Edit project').click();
  await page.getByLabel('Project name').fill('Carp Season');
  await confirm(page, 'Accept');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Carp Season');
  await expectSound(page);

  await page.goto('/assets/demo-koi-pond');
  await button(page, 'Add to Project').click();
  await page.getByRole('tab', { name: 'Existing project' }).click();
  await dialogOf(page).getByText('Carp Season').click();
  await expectAccessible(page);
  await button(page, 'Review terms').click();
  await acceptTerms(page);
  await button(page, 'Open project').click();
  await button(page, 'Remove Koi Pond').click();
  await confirm(page, 'Remove');
  await expect(page.getByText('No assets are licensed to this project')).toBeVisible();
  await button(page, 'Cancel License').click();
  await confirm(page, 'Cancel License');
  await expect(page.getByText('This license was cancelled')).toBeVisible();
});
