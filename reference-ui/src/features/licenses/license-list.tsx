import { LicenseStatus, type Party } from '@licet/sdk';
import { useListLicenses } from '@licet/sdk/react';
import { keepPreviousData } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { formatCount } from '../../lib/numbers';
import { countPages, readPage } from '../../lib/paging';
import { useUrlState } from '../../lib/url-state';
import { Artwork } from '../../ui/artwork';
import { Button, LinkButton } from '../../ui/button';
import { LinkRow, LinkRows } from '../../ui/link-row';
import { optionsOf } from '../../ui/option';
import { Pagination } from '../../ui/pagination';
import { Select } from '../../ui/select';
import { EmptyState, QueryState } from '../../ui/states';
import { LicenseBadges } from './license-badges';

const PAGE_SIZE = 10;
const ALL = 'all';
const statuses = Object.values(LicenseStatus);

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

export function LicenseList({ party }: { party: Party }): ReactElement {
  const [url, change] = useUrlState();
  const status = statuses.find((known) => known === url.get('status'));
  const page = readPage(url.get('page'), PAGE_SIZE);
  const licenses = useListLicenses(
    party,
    { status: status && [status], count: PAGE_SIZE, from: (page - 1) * PAGE_SIZE },
    { query: { placeholderData: keepPreviousData } },
  );
  const { text, to, label } = firstSteps[party];
  const isNarrowed = status !== undefined || page > 1;

  return (
    <>
      <div className="mb-5 flex items-center justify-between gap-3">
        <Select
          label="Status"
          hideLabel
          className="w-40"
          options={[{ value: ALL, label: 'All statuses' }, ...optionsOf(statuses)]}
          value={status ?? ALL}
          onChange={(value) => change({ status: value === ALL ? undefined : value })}
        />
        <p role="status" className="text-muted">
          {licenses.data && formatCount(licenses.data.hits, 'license')}
        </p>
      </div>
      <QueryState query={licenses} errorTitle="Error loading licenses">
        {({ results, hits }) =>
          results.length === 0 ? (
            <EmptyState
              icon={ScrollText}
              title="No licenses to display"
              action={
                isNarrowed ? (
                  <Button onPress={() => change({ status: undefined })}>Show all</Button>
                ) : (
                  <LinkButton to={to}>{label}</LinkButton>
                )
              }
            >
              {!isNarrowed && text}
            </EmptyState>
          ) : (
            <>
              <LinkRows>
                {results.map((license) => (
                  <LinkRow
                    key={license.id}
                    to={`/license/detail/${license.id}`}
                    title={license.name}
                    thumbnail={
                      <Artwork
                        alt=""
                        src={license.assets[0]?.previews.sm}
                        alignment={license.assets[0]?.previews.alignment}
                        icon={ScrollText}
                        className="size-14 rounded-control sm:h-18 sm:w-24"
                      />
                    }
                    detail={
                      <>
                        <span className="block truncate text-ink">
                          {license.assets.map(({ title }) => title).join(', ') || 'No assets'}
                        </span>
                        {party === 'Licensor'
                          ? `Submitted by ${license.licensee.displayName}`
                          : `From ${license.licensor.displayName}`}{' '}
                        · {license.useCase} · {formatDate(license.createdAt)}
                      </>
                    }
                    badges={
                      <span className="flex flex-wrap gap-1.5">
                        <LicenseBadges license={license} />
                      </span>
                    }
                  />
                ))}
              </LinkRows>
              <Pagination
                page={page}
                pageCount={countPages(hits, PAGE_SIZE)}
                onChange={(next) => change({ page: String(next) })}
              />
            </>
          )
        }
      </QueryState>
    </>
  );
}
