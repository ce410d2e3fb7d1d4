import { AccountEventType } from '@licet/sdk';

/** By the part of a type before its dot. */
const HEADINGS: Record<string, string> = {
  license: 'Licenses',
  asset: 'Assets',
  project: 'Projects',
  offer: 'Offers',
  derivative: 'Derivatives',
  asset_record: 'Ledger',
  license_record: 'Ledger',
  trace_key: 'Trace keys',
  revenue_import: 'Imports and voids',
  void: 'Imports and voids',
  finding: 'Findings',
  takedown: 'Findings',
  statement: 'Royalties',
  payment: 'Royalties',
};

const headingOf = (type: string): string => HEADINGS[type.replace(/\..*/, '')] ?? 'Other';

// A test event is sent whatever was chosen.
const types = Object.values(AccountEventType).filter((type) => type !== 'webhook.test');

export const eventGroups = [...new Set(types.map(headingOf))].map((heading) => ({
  heading,
  types: types.filter((type) => headingOf(type) === heading),
}));
