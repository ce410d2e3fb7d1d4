import { expect, test } from 'vitest';
import { permissionsOf } from '../../access/permissions';
import contract from '../../generated/openapi.json';
import { PUBLISHED_TYPES } from './present-event';
import { mayHear } from './read-feed';

const { AccountEvent, LicenseEventType } = contract.components.schemas;

test('every license event is published, or a mirror would miss a revision', () => {
  expect(PUBLISHED_TYPES).toEqual(expect.arrayContaining(LicenseEventType.enum));
});

test('every published type has a schema', () => {
  expect(Object.keys(AccountEvent.discriminator.mapping)).toEqual(PUBLISHED_TYPES);
});

test('an admin can list every type that a webhook sends', () => {
  const admin = {
    kind: 'account',
    userId: 'a',
    accountId: 'a',
    role: 'member',
    permissions: permissionsOf.admin,
  } as const;
  expect(PUBLISHED_TYPES.filter((type) => !mayHear(admin, type))).toEqual([]);
});
