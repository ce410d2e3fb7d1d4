import { Party, ProjectStatus } from '@licet/sdk';
import { useListLicenseeProjects, useListLicensorProjects } from '@licet/sdk/react';
import { useUrlState } from './url-state';

const EVERY_STATUS = { count: 1, status: Object.values(ProjectStatus) };

export const PARTY_TABS = [
  { value: Party.Licensee, label: 'As Creator' },
  { value: Party.Licensor, label: 'As IP Owner' },
];

/** The role that the address names, or else the account's usual one, which is undefined until it is known. */
export function useParty(): Party | undefined {
  const [url] = useUrlState();
  const asked = Object.values(Party).find((known) => known === url.get('party'));
  const unlessAsked = { query: { enabled: !asked } };
  // What is put away counts, so that hiding the last project does not switch to the other tab.
  const own = useListLicenseeProjects(EVERY_STATUS, unlessAsked);
  const licensed = useListLicensorProjects(EVERY_STATUS, unlessAsked);
  if (asked || own.isPending || licensed.isPending) return asked;
  // An account that only licenses to others starts on its own side.
  return own.data?.hits === 0 && licensed.data?.hits ? 'Licensor' : 'Licensee';
}
