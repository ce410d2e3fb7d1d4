import { submitLogin } from './support/accounts';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { openFaultyNetwork } from './support/faulty-network';
import { createUser } from './support/new-user';
import { expect, test } from './support/test';

test('the bell updates live, catches up after a dropped connection, and opens as the right account', async ({
  page,
  baseURL,
  browserErrors,
}) => {
  const [owner, creator] = [await createUser('Harbor Prints'), await createUser('Paper Kite Games')];
  const { uid: licensor } = await owner.api.account.get();
  // The owner now acts as this by default, while the requests go to their personal account.
  await owner.api.organizations.create({ displayName: 'Harbor Studio' });
  async function requestLicense(name: string) {
    const project = await creator.api.projects.create({ name, useCase: 'Games' });
    return creator.api.licenses.create({ project: project.id, licensor });
  }
  const bell = page.getByRole('banner').getByRole('button', { name: /^Notifications/ });
  const network = await openFaultyNetwork(baseURL ?? '');

  try {
    await page.goto(`${network.origin}/login`);
    const streaming = page.waitForResponse('**/api/events/stream');
    await submitLogin(page, owner.email, owner.password);
    await streaming;
    await expect(page.getByRole('button', { name: 'Account: Harbor Studio' })).toBeVisible();
    await requestLicense('Tide Pools');
    await expect(bell).toHaveAccessibleName('Notifications, 1 unread');

    network.drop();
    const missed = await requestLicense('Night Ferry');
    await expect.poll(() => owner.api.notifications.getUnreadCount()).toEqual({ unread: 2 });
    await expect(bell).toHaveAccessibleName('Notifications, 1 unread');
    network.restore();
    await expect(bell).toHaveAccessibleName('Notifications, 2 unread');

    await bell.press('Enter');
    const notification = page.getByRole('link', { name: /asks for a license for Night Ferry/ });
    await expect(notification).toBeVisible();
    await expectAccessible(page);
    await notification.click();
    await expect(page).toHaveURL(`${network.origin}/license/detail/${missed.id}`);
    await expect(page.getByRole('button', { name: 'Account: Harbor Prints' })).toBeVisible();
    await expect(bell).toHaveAccessibleName('Notifications, 1 unread');
    await expectFitsPhone(page);

    await creator.api.licenses.setStatus(missed.id, { status: 'Cancelled' });
    await bell.click();
    await expect(page.getByRole('link', { name: /License cancelled/ })).toBeVisible();
    await page.getByRole('button', { name: 'Mark all as read' }).click();
    await page.getByRole('link', { name: 'Mail settings' }).click();
    await expect(bell).toHaveAccessibleName('Notifications');
    await page.getByText('A license expires').click();
    await expect
      .poll(async () => (await owner.api.notifications.listPreferences()).results)
      .toContainEqual(expect.objectContaining({ kind: 'license-expired', byMail: false }));

    await page.getByRole('button', { name: 'Account: Harbor Prints' }).click();
    await page.getByRole('menuitem', { name: 'Switch to Harbor Studio' }).click();
    await expect(page.getByRole('heading', { name: 'Welcome, Harbor Studio' })).toBeVisible();
  } finally {
    await page.close();
    network.close();
  }
  // Chromium logs each connection that was cut.
  expect(browserErrors.splice(0).filter((error) => !error.includes('net::ERR_'))).toEqual([]);
});
