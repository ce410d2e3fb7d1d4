import { useListAssetProjects, useListLicenses } from '@licet/sdk/react';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { countPages } from '../../lib/paging';
import { Section } from '../../ui/card';
import { LicenseStatusBadge, PhaseBadge } from '../../ui/license-status';
import { LinkRow, LinkRows } from '../../ui/link-row';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';

const PAGE_SIZE = 5;
const whilePaging = { query: { placeholderData: keepPreviousData } };
const slice = (page: number): { count: number; from: number } => ({ count: PAGE_SIZE, from: (page - 1) * PAGE_SIZE });

export function AssetLicenses({ assetId }: { assetId: string }): ReactElement {
  const [page, setPage] = useState(1);
  const licenses = useListLicenses('Licensor', { assetId, ...slice(page) }, whilePaging);
  return (
    <Section title="Licenses For This IP">
      <QueryState query={licenses} errorTitle="Error loading licenses" compact>
        {({ results, hits }) =>
          hits === 0 ? (
            <EmptyState compact title="There are currently no licenses for this IP." />
          ) : (
            <>
              <LinkRows>
                {results.map(({ id, name, licensee, useCase, createdAt, phase, status }) => (
                  <LinkRow
                    key={id}
                    to={`/license/detail/${id}`}
                    title={name}
                    detail={`${licensee.displayName} · ${useCase} · ${formatDate(createdAt)}`}
                    badges={
                      <>
                        <PhaseBadge phase={phase} />
                        <LicenseStatusBadge status={status} />
                      </>
                    }
                  />
                ))}
              </LinkRows>
              <Pagination page={page} pageCount={countPages(hits, PAGE_SIZE)} onChange={setPage} />
            </>
          )
        }
      </QueryState>
    </Section>
  );
}

export function AssetProjects({ assetId }: { assetId: string }): ReactElement {
  const [page, setPage] = useState(1);
  const projects = useListAssetProjects({ assetId, role: 'Licensee', ...slice(page) }, whilePaging);
  return (
    <Section title="Your Projects With This IP">
      <QueryState query={projects} errorTitle="Error loading projects" compact>
        {({ results, hits }) =>
          hits === 0 ? (
            <EmptyState compact title="You are not currently using this asset in any of your Projects." />
          ) : (
            <>
              <LinkRows>
                {results.map(({ id, name, useCase, createdAt, phase }) => (
                  <LinkRow
                    key={id}
                    to={`/projects/${id}`}
                    title={name}
                    detail={`${useCase} · ${formatDate(createdAt)}`}
                    badges={<PhaseBadge phase={phase} />}
                  />
                ))}
              </LinkRows>
              <Pagination page={page} pageCount={countPages(hits, PAGE_SIZE)} onChange={setPage} />
            </>
          )
        }
      </QueryState>
    </Section>
  );
}
