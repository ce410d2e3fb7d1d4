import type { Party } from '@licet/sdk';
import { useLicet, useListLicenses } from '@licet/sdk/react';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatHits } from '../../lib/numbers';
import { useUrlState } from '../../lib/url-state';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { Button, LinkButton } from '../../ui/button';
import { ExportButton } from '../../ui/export-button';
import { LinkRows } from '../../ui/link-row';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';
import { LicenseRow } from './license-row';
import { LicenseFilters, useLicenseFilters } from './list-filters';

const PAGE_SIZE = 10;

const firstSteps: Record<Party, { text: string; to: string; label: string }> = {
  Licensor: {
    text: 'A license appears here when a creator adds one of your assets to a project.',
    to: '/assets/owned',
    label: 'See your assets',
  },
  Licensee: {
    text: 'A license starts when you add an asset to a project.',
    to: '/assets/list',
    label: 'Browse the marketplace',
  },
};

/** The page opens on the licensor's list, which is empty for someone who only takes licenses. */
const toHeld = {
  text: 'You have licensed nothing to others. What you have licensed from them is in the Licensee List.',
  to: '/licenses/list?party=Licensee',
  label: 'See the licenses you hold',
};

export function LicenseList({ party, holdsAny }: { party: Party; holdsAny: boolean }): ReactElement {
  const licet = useLicet();
  const [, change] = useUrlState();
  const filters = useLicenseFilters(party);
  const pager = useUrlPager(PAGE_SIZE);
  const licenses = useListLicenses(party, { ...filters, ...pager.slice }, whilePaging);
  const { text, to, label } = party === 'Licensor' && holdsAny ? toHeld : firstSteps[party];
  const isNarrowed = Boolean(filters.search ?? filters.displayStatus) || pager.page > 1;

  return (
    <>
      <div className="mb-5 grid grid-cols-2 items-center gap-3 md:flex md:flex-wrap">
        <LicenseFilters party={party} />
        <p role="status" className="text-muted md:ml-auto">
          {licenses.data && formatHits(licenses.data, 'license')}
        </p>
        <ExportButton
          variant="ghost"
          className="justify-self-end"
          getLink={() => licet.licenses.getCsvLink(party, filters)}
        />
      </div>
      <QueryState query={licenses} errorTitle="Error loading licenses">
        {({ results, ...list }) =>
          results.length === 0 ? (
            <EmptyState
              icon={ScrollText}
              title="No licenses to display"
              action={
                isNarrowed ? (
                  <Button onPress={() => change({ search: '', status: '' })}>Clear filters</Button>
                ) : (
                  <LinkButton to={to}>{label}</LinkButton>
                )
              }
            >
              {isNarrowed ? 'None matches these filters.' : text}
            </EmptyState>
          ) : (
            <>
              <LinkRows>
                {results.map((license) => (
                  <LicenseRow key={license.id} license={license} />
                ))}
              </LinkRows>
              <Pagination {...pager.over(list)} isFull />
            </>
          )
        }
      </QueryState>
    </>
  );
}
