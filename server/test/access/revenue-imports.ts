import { fileOf } from '../support/files';
import type { Person } from '../support/people';
import type { Cast } from './cast';
import { creators, type Expectation, outsiders, owners } from './expectations';

async function spreadsheet({ active }: Cast, caller: Person | undefined) {
  const file = fileOf('date,amount,currency\n2020-03-01,5,USD', 'sales.csv');
  const upload = await caller?.files.upload(file).catch(() => undefined);
  return { body: { projectId: active.projectId, path: upload?.path ?? 'uploads/none' } };
}

const byCreator = { allowed: creators.managers, unseen: outsiders, call: spreadsheet };

export const revenueImportExpectations: Record<string, Expectation> = {
  previewRevenueImport: byCreator,
  createRevenueImport: byCreator,
  listRevenueImports: {
    allowed: creators.readers,
    unseen: outsiders,
    call: ({ active }) => ({ query: { projectId: active.projectId } }),
  },
  getRevenueTemplateLink: { allowed: [...owners.managers, ...creators.managers, ...outsiders] },
};
