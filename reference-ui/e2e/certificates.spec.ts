import type { Certificate } from '@licet/sdk';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { button, dialogOf, downloaded } from './support/projects';
import { expect, test } from './support/test';

test('a licensor downloads certificates, and a visitor checks them', async ({ openAs, page: visitor }) => {
  const studio = await openAs('studio');
  await studio.goto('/licenses/list?status=Active');
  await studio.locator('main a[href^="/license/detail/"]').first().click();
  const pdf = await downloaded(studio, 'certificate as PDF');

  await button(studio, 'All records').click();
  const granted = dialogOf(studio).getByRole('listitem').filter({ hasText: 'Granted' });
  const name = await granted.getByRole('button', { name: 'as JSON' }).getAttribute('aria-label');
  const earlier = await downloaded(studio, name?.replace('Download ', '') ?? '');
  await expectAccessible(studio);

  await visitor.goto('/ledger/verify');
  const choose = (buffer: Buffer) =>
    visitor.locator('input[type=file]').setInputFiles({ name: 'certificate.pdf', mimeType: 'application/pdf', buffer });
  await choose(pdf);
  await expect(visitor.getByRole('heading', { name: 'This certificate holds' })).toBeFocused();
  await expect(visitor.getByText('The license is in force')).toBeVisible();
  await expect(visitor.getByText('proves nothing to outsiders')).toBeVisible();
  await expectAccessible(visitor);
  await expectFitsPhone(visitor);

  await button(visitor, 'Check another').click();
  await visitor.getByLabel('Or paste its JSON').fill(earlier.toString());
  await button(visitor, 'Check').click();
  await expect(visitor.getByText('A later record supersedes this one')).toBeVisible();
  const { anchor } = JSON.parse(earlier.toString()) as Certificate;
  await expect(visitor.getByText(`${anchor.anchoredAt.slice(0, 19).replace('T', ' ')} UTC`)).toBeVisible();

  await button(visitor, 'Check another').click();
  pdf.writeUInt8(pdf.readUInt8(pdf.length >> 1) ^ 1, pdf.length >> 1);
  await choose(pdf);
  await expect(visitor.getByRole('heading', { name: 'This certificate does not hold' })).toBeVisible();
});
