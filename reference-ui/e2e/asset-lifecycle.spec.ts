import type { Page } from '@playwright/test';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { pngFile } from './support/files';
import { createUser, signInAs, type NewUser } from './support/new-user';
import { expect, test } from './support/test';

async function upload({ api }: NewUser, name: string) {
  const { buffer } = await pngFile(name);
  return [{ path: (await api.files.upload(new File([new Uint8Array(buffer)], name))).path }];
}

async function publish(owner: NewUser, title: string, revenue: number) {
  const newMedia = await upload(owner, 'first.png');
  const { id } = await owner.api.assets.set({
    type: 'Image',
    title,
    newMedia,
    terms: { useCases: ['Games'], revenue },
  });
  return owner.api.assets.waitUntilPublished(id);
}

async function check(page: Page) {
  await expectAccessible(page);
  await expectFitsPhone(page);
}

test('an asset gains a parent and a version, is edited with others, archived and suspended', async ({
  page,
  openAs,
}) => {
  const owner = await createUser();
  const sketch = await publish(owner, 'Kite Sketch', 10);
  const poster = await publish(owner, 'Kite Poster', 30);
  await owner.api.assets.set({
    id: poster.id,
    newMedia: await upload(owner, 'second.png'),
    deleteMedia: poster.media.map(({ id }) => id),
  });
  await expect.poll(async () => (await owner.api.assets.get(poster.id)).version).toBe(2);
  await signInAs(page, owner);
  const dialog = page.getByRole('dialog');

  await test.step('lineage and versions', async () => {
    await page.goto(`/assets/${poster.id}/edit`);
    await page.getByRole('button', { name: 'Choose a parent' }).click();
    await dialog.getByRole('searchbox').fill('kite');
    await expect(dialog.getByRole('region', { name: 'Owned' }).getByRole('button')).toHaveText([/Kite Sketch/]);
    await check(page);
    await dialog.getByRole('button', { name: 'Kite Sketch' }).click();
    await expect(page.getByRole('region', { name: 'Derived from' })).toContainText('Kite Sketch');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByRole('region', { name: 'Lineage' })).toContainText('Kite Sketch');
    await expect(page.getByRole('region', { name: 'Parent Asset Trace ID' })).toBeVisible();
    const download = page.waitForEvent('download');
    await page.getByRole('list', { name: 'Files of version 1' }).getByRole('button').click();
    expect((await download).suggestedFilename()).toBe('first.png');
    await check(page);
  });

  await test.step('many at once', async () => {
    await page.goto('/assets/owned');
    const bar = page.getByRole('region', { name: 'Selection' });
    await page.getByRole('checkbox', { name: 'Select Kite Poster' }).press('Space');
    await expect(bar).toContainText('1 asset selected');
    await page.getByText('Select this page').click();
    await expect(bar).toContainText('2 assets selected');
    await check(page);

    await bar.getByRole('button', { name: 'Tags' }).click();
    await dialog.getByLabel('Tags to add').fill('windy');
    await dialog.getByLabel('Tags to add').press('Enter');
    await dialog.getByRole('button', { name: 'Apply' }).click();
    await expect(dialog).toBeHidden();

    await bar.getByRole('button', { name: 'Terms' }).click();
    await dialog.getByText('Change the credit').click();
    await dialog.getByRole('textbox', { name: 'Credit' }).fill('Art by Paper Kite');
    await check(page);
    await dialog.getByRole('button', { name: 'Apply' }).click();
    await expect(dialog).toBeHidden();
    for (const { id, terms } of [sketch, poster]) {
      expect(await owner.api.assets.get(id)).toMatchObject({
        labels: ['windy'],
        terms: { ...terms, credit: 'Art by Paper Kite' },
      });
    }
  });

  await test.step('archive and restore', async () => {
    await page.goto(`/assets/${sketch.id}`);
    await expect(page.getByRole('region', { name: 'Lineage' })).toContainText('Kite Poster');
    await page.getByRole('button', { name: 'Archive' }).click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Archive' }).click();
    await expect(page.getByRole('region', { name: 'Status' })).toContainText('Archived');
    await page.getByRole('button', { name: 'Restore' }).click();
    await expect(page.getByRole('region', { name: 'Status' })).toContainText('Published');
  });

  await test.step('suspend and reinstate', async () => {
    const operator = await openAs('operator');
    await operator.goto('/operator/suspensions');
    await operator.getByRole('button', { name: 'Suspend an asset' }).click();
    await operator.getByLabel('Asset id or link').fill(page.url());
    await operator.getByLabel('Reason').fill('A rights holder has complained.');
    await operator.getByRole('button', { name: 'Suspend', exact: true }).click();
    await expect(operator.getByRole('table', { name: 'Suspended assets' })).toContainText('Kite Sketch');
    await check(operator);
    await expect(page.getByText('Reason: A rights holder has complained.')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Status' })).toContainText('Suspended');

    await operator.getByRole('button', { name: 'Reinstate Kite Sketch' }).click();
    await operator.getByRole('alertdialog').getByRole('button', { name: 'Reinstate' }).click();
    await expect(page.getByRole('region', { name: 'Status' })).toContainText('Published');
  });
});
