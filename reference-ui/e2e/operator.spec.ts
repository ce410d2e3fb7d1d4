import type { Page } from '@playwright/test';
import { acceptTerms } from './support/projects';
import { expect, test } from './support/test';

async function open(operator: Page, section: string): Promise<void> {
  await operator.getByRole('navigation', { name: 'Operator console' }).getByRole('link', { name: section }).click();
  await expect(operator.getByRole('link', { name: section, exact: true })).toHaveAttribute('aria-current', 'page');
}

async function switchProjectsAndOwner(operator: Page, owner: string): Promise<void> {
  await operator.goto('/operator/flags');
  await operator.getByRole('main').getByText('Projects', { exact: true }).click();
  await operator.getByRole('button', { name: 'Default IP owner' }).click();
  await operator.getByRole('option', { name: owner }).click();
  await operator.getByRole('button', { name: 'Save flags' }).click();
  await expect(operator.getByText('Flags saved')).toBeVisible();
}

test('an operator is greeted by the checklist, admits from the waitlist and switches features', async ({ openAs }) => {
  const operator = await openAs('operator');
  await operator.getByRole('button', { name: 'Send a test mail' }).click();
  await expect(operator.getByText('was written to the data folder, and not sent')).toBeVisible();
  await operator.getByRole('link', { name: 'Operator console' }).click();

  await open(operator, 'Admission');
  await operator.getByRole('button', { name: 'Admit hello@lanternworks.test' }).click();
  await expect(operator.getByRole('table', { name: 'Invites' })).toContainText('hello@lanternworks.test');
  await open(operator, 'Analytics');
  await expect(operator.getByRole('list', { name: 'Most viewed pages' })).toContainText('/operator/:section');

  await switchProjectsAndOwner(operator, 'Paper Heron');
  try {
    await operator.goto('/assets/list');
    const results = operator.getByRole('region', { name: 'Results' });
    await expect(results).toContainText('Paper Heron');
    await expect(results).not.toContainText('Northlight Studio');
    await expect(results.getByRole('button', { name: /to a project/ })).toHaveCount(0);
    await operator.getByRole('button', { name: 'Clear IP Owner' }).click();
    await expect(results).toContainText('Northlight Studio');

    await results.getByRole('link').first().click();
    await operator.getByRole('link', { name: 'Request a License' }).click();
    await operator.getByLabel('Description').fill('Single request');
    await operator.getByRole('button', { name: 'Use case' }).click();
    await operator.getByRole('option').first().click();
    await operator.getByRole('button', { name: 'Accept' }).click();
    await acceptTerms(operator);
    const project = await operator.getByText('This request is saved').getByRole('link').first().innerText();

    await operator.goto('/projects');
    await expect(operator.getByRole('link', { name: project, exact: true })).toBeVisible();
    await expect(operator.getByRole('button', { name: 'Create New Project' })).toHaveCount(0);
  } finally {
    await switchProjectsAndOwner(operator, 'None');
  }
  await operator.goto('/projects');
  await expect(operator.getByRole('button', { name: 'Create New Project' })).toBeVisible();
});
