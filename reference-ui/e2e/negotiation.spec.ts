import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import Database from 'better-sqlite3';
import { DEMO_PASSWORD } from './support/accounts';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { pngFile } from './support/files';
import { apiAs, createUser, signInAs, type NewUser } from './support/new-user';
import { approve, button, confirm, dialogOf, downloaded, expectPhase, submitLink } from './support/projects';
import { expect, test } from './support/test';

const DAY = 86_400_000;

// West of Greenwich, a date that is read as an instant shows as the day before.
test.use({ timezoneId: 'America/Los_Angeles' });

async function expectSound(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectFitsPhone(page);
}

async function upload({ api }: NewUser) {
  const { buffer, name } = await pngFile('art.png');
  return [{ path: (await api.files.upload(new File([new Uint8Array(buffer)], name))).path }];
}

async function publish(owner: NewUser, title: string) {
  const terms = { useCases: ['Games'], revenue: 20 };
  const newMedia = await upload(owner);
  const { id } = await owner.api.assets.set({ type: 'Image', title, visibility: 'Public', newMedia, terms });
  return owner.api.assets.waitUntilPublished(id);
}

async function fileContract(page: Page, name: string): Promise<Buffer> {
  const buffer = Buffer.from(`%PDF-1.4\n% ${name}\n%%EOF\n`);
  await button(page, 'Upload Contract').click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a PDF').click();
  await (await chooser).setFiles({ name: `${name}.pdf`, mimeType: 'application/pdf', buffer });
  await confirm(page, 'Submit');
  return buffer;
}

async function choose(page: Page, label: string, option: string): Promise<void> {
  await dialogOf(page).getByRole('button', { name: label }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

function change(scope: Locator, label: string): Locator {
  return scope.getByRole('row', { name: label }).getByRole('cell');
}

/** The server's clock cannot be moved from outside, so the license's end is. */
function endIn(licenseId: string, days: number): void {
  const database = new Database(join(process.env.LICET_E2E_DATA_DIR ?? '', 'licet.sqlite'));
  database.exec('PRAGMA busy_timeout = 30000');
  database.prepare('UPDATE licenses SET expires_at = ? WHERE id = ?').run(Date.now() + days * DAY, licenseId);
  database.close();
}

test('a deal is negotiated, launched, amended and succeeded, while another licensor waits', async ({
  page: owner,
  openAs,
}) => {
  test.slow();
  const [studio, other] = [await createUser('Lantern Works'), await createUser('Slow Tide')];
  const [fox, , wave] = [await publish(studio, 'Fox'), await publish(studio, 'Heron'), await publish(other, 'Wave')];
  const api = await apiAs('indie@demo.test', DEMO_PASSWORD);
  const project = await api.projects.create({ name: 'Night Ferry', useCase: 'Games' });
  const ids: string[] = [];
  for (const asset of [fox, wave]) {
    const license = await api.licenses.create({ project: project.id, licensor: asset.owner.id });
    await api.licenses.acceptTerms(license.id, 'default');
    ids.push((await api.licenses.addAsset(license.id, asset.id)).id);
  }
  const [id = ''] = ids;
  await api.projects.addLink(project.id, { type: 'Prototype', url: 'https://example.com/first' });
  const creator = await openAs('indie');
  await signInAs(owner, studio);
  for (const page of [owner, creator]) await page.goto(`/projects/${project.id}`);
  const panel = creator.getByRole('region', { name: 'License with Lantern Works' });

  await test.step('a denial, an answer and a resubmission make a conversation', async () => {
    await button(owner, 'Deny Prototype').click();
    await owner.getByLabel('Comment').fill('The tail is cropped.');
    await confirm(owner, 'Deny');
    await expect(panel).toContainText('The tail is cropped.');
    await button(panel, 'Conversation').click();
    await creator.getByLabel('Write to Lantern Works').fill('A <b>wider</b> frame is coming.');
    await button(creator, 'Send').click();
    await expect(dialogOf(creator).getByRole('listitem').first()).toContainText('A <b>wider</b> frame is coming.');
    await expectSound(creator);
    await confirm(creator, 'Close');

    await submitLink(creator, 'Prototype', 'https://example.com/second');
    await expect(owner.getByRole('list', { name: 'Prototype links' })).toContainText('example.com/second');
    await approve(owner, 'Prototype');
    await expectPhase(owner, 'Contract');
    await expect(panel).toContainText('Submit your contract');
    await expectPhase(creator, 'Prototype');
    await expect(owner.getByText('Slow Tide')).toHaveCount(0);
  });

  await test.step('a change by the licensor reaches an open form, which keeps what was typed', async () => {
    // Beside another license, the schedule starts folded.
    await panel.getByText('20% share · Non-exclusive').click();
    await button(panel, 'Edit Schedule').click();
    const form = dialogOf(creator);
    await form.getByText('Fixed fee', { exact: true }).click();
    await choose(creator, 'Currency', 'JPY');
    await form.getByLabel('Fee', { exact: true }).fill('150000');
    await form.getByLabel('Minimum spend').fill('2500');
    await form.getByText('Revenue threshold', { exact: true }).click();
    await choose(creator, 'Unit', 'Million');
    await expect(form).toContainText('If 100,000,000 dollars of revenue is achieved in');
    await form.getByLabel('Launch from').fill('03/04/2090');
    await form.getByLabel('Launch to').fill('2090/04/01');
    await button(form, 'Initialize Terms').click();
    await expect(form).toContainText('Enter a date as YYYY/MM/DD');
    await form.getByLabel('Launch from').fill('2090/03/01');

    await studio.api.licenses.changeSchedule(id, { terms: { revenue: 25, exclusivity: 'Exclusive' } });
    await expect(form).toContainText('The schedule changed while you were editing');
    await expect(form.getByRole('textbox', { name: 'Revenue share' })).toHaveValue('25');
    await button(form, 'Reset: Exclusivity').click();
    await expectSound(creator);
    await confirm(creator, 'Update Terms');
    expect((await api.licenses.get(id)).terms).toMatchObject({
      revenue: 25,
      exclusivity: 'Non-exclusive',
      fixedFee: { amount: 150000, currency: 'JPY' },
      minSpendByLicenseeInUsd: 2500,
      launchDates: { from: '2090-03-01', to: '2090-04-01' },
    });
    await expect(panel).toContainText('Mar 1, 2090 to Apr 1, 2090');
    await expect(panel).toContainText('The assets’ own terms: 20%');
  });

  const draft =
    await test.step('a contract is denied and withdrawn, and a counter-offer waits to be accepted', async () => {
      const filed = await fileContract(creator, 'draft');
      await button(owner, 'Deny Contract').click();
      await owner.getByLabel('Comment').fill('It is not signed.');
      await confirm(owner, 'Deny');
      await button(creator, 'Remove draft').click();
      await confirm(creator, 'Remove');
      await fileContract(creator, 'signed');

      await expect(owner.getByRole('list', { name: 'Contracts' })).toContainText('signed.pdf');
      await button(owner, 'Edit Schedule').click();
      await dialogOf(owner).getByRole('textbox', { name: 'Revenue share' }).fill('22.5');
      await confirm(owner, 'Update Terms');
      await expect(button(owner, 'Approve Contract')).toBeDisabled();
      await expect(change(panel, 'Revenue share')).toHaveText(['25%', '22.5%']);
      await expectSound(creator);
      await button(panel, 'Accept Changes').click();
      await confirm(creator, 'Accept');
      await approve(owner, 'Contract');
      return filed;
    });

  await test.step('the build is approved', async () => {
    await submitLink(creator, 'Build', 'https://example.com/build');
    await approve(owner, 'Build');
    await expect(panel).toContainText('Cleared for launch');
  });

  await test.step('an amendment adds an asset and a newer version, and is accepted', async () => {
    await studio.api.assets.set({ id: fox.id, newMedia: await upload(studio) });
    await expect.poll(async () => (await studio.api.assets.get(fox.id)).version).toBe(2);
    await owner.reload();
    await owner.getByText('License Schedule').click();
    await button(owner, 'Propose Amendment').click();
    await dialogOf(owner).getByText('Fox: version 1 to 2').click();
    await dialogOf(owner).getByRole('searchbox').fill('Heron');
    await owner.keyboard.press('Enter');
    await dialogOf(owner).getByText('Heron', { exact: true }).click();
    await dialogOf(owner).getByLabel('Term of contract').fill('24');
    await expectSound(owner);
    await button(owner, 'Review Changes').click();
    await expect(change(dialogOf(owner), 'Fox')).toHaveText(['Version 1', 'Version 2']);
    await button(owner, 'Back').click();
    await button(owner, 'Review Changes').click();
    await expect(change(dialogOf(owner), 'Term of contract')).toHaveText(['12 months', '24 months']);
    await confirm(owner, 'Propose');

    await expect(change(panel, 'Term of contract')).toHaveText(['12 months', '24 months']);
    await expect(change(panel, 'Heron')).toHaveText(['Not licensed', /^Version 1/]);
    await expectSound(creator);
    await button(panel, 'Accept Amendment').click();
    await expect(dialogOf(creator).getByRole('checkbox')).toBeEnabled();
    await creator.getByText('I accept these terms and conditions').click();
    await confirm(creator, 'Accept');
    await expect(owner.getByRole('list', { name: 'Licensed assets' })).toContainText('Heron');
  });

  await test.step('the license keeps what was accepted, and the withdrawn contract that was judged', async () => {
    await owner.getByRole('link', { name: 'License Details' }).click();
    await expect(owner.getByRole('region', { name: 'License Terms' })).toContainText('24 months');
    await owner.getByRole('tab', { name: 'History' }).click();
    const frozen = owner.getByRole('region', { name: 'What Was Accepted' });
    await frozen.getByText('The contract and its schedule').click();
    await expect(frozen.getByText('12 months')).toBeVisible();
    await frozen.getByText('Fox, version 2').click();
    await expect(frozen.getByText(fox.media[0]?.sha256 ?? 'no file')).toBeVisible();
    await expect(owner.getByRole('region', { name: 'Amendments' })).toContainText('Amendment Accepted');
    await owner.getByRole('listitem').filter({ hasText: 'Denied the contract' }).getByText('What was reviewed').click();
    expect(await downloaded(owner, 'draft.pdf')).toEqual(draft);
    await expectSound(owner);
  });

  await test.step('one asset is revoked, a renewal is declined, and a successor is agreed', async () => {
    await owner.getByRole('tab', { name: 'Overview' }).click();
    await button(owner, 'Revoke Heron').click();
    await owner.getByLabel('Reason').fill('Its painter withdrew it.');
    await confirm(owner, 'Revoke');
    endIn(id, 5);
    await creator.reload();
    await button(panel.getByRole('status').filter({ hasText: 'This license expires on' }), 'Renew').click();
    await confirm(creator, 'Propose');
    await button(owner, 'Decline Amendment').click();
    await confirm(owner, 'Decline');

    endIn(id, -1);
    await creator.reload();
    await button(panel, 'Propose Successor').click();
    await button(creator, 'Review Changes').click();
    await confirm(creator, 'Propose');
    await button(owner, 'Accept Successor').click();
    await expectAccessible(owner);
    await confirm(owner, 'Accept');
    await owner.getByRole('link', { name: 'Open its successor' }).click();
    await expect(owner.getByRole('heading', { name: 'License Detail for Launch Phase:' })).toBeVisible();
  });

  await test.step('the other licensor gives more time', async () => {
    const before = await api.licenses.get(ids[1] ?? '');
    await owner.evaluate(() => localStorage.clear());
    await owner.context().clearCookies();
    await signInAs(owner, other);
    await owner.goto(`/license/detail/${before.id}`);
    await expect(owner.getByRole('heading', { name: 'License Detail for Open Prototyping Phase:' })).toBeVisible();
    await expect(owner.getByText('Prototyping Started')).toBeVisible();
    await button(owner, 'Extend').click();
    await expectSound(owner);
    await confirm(owner, 'Extend');
    expect(Date.parse((await api.licenses.get(before.id)).expiresAt)).toBe(Date.parse(before.expiresAt) + 30 * DAY);
  });
});
