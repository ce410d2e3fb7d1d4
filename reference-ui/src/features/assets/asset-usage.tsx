import { useListAssetProjects, useListLicenses } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { usePager, whilePaging } from '../../lib/use-pager';
import { Section } from '../../ui/card';
import { LicenseStatusBadge, PhaseBadge } from '../../ui/license-status';
import { LinkRow, LinkRows } from '../../ui/link-row';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';

const PAGE_SIZE = 5;

export function AssetLicenses({ assetId }: { assetId: string }): ReactElement {
  const pager = usePager(PAGE_SIZE);
  const licenses = useListLicenses('Licensor', { assetId, ...pager.slice }, whilePaging);
  return (
    <Section title="Licenses For This IP">
      <QueryState query={licenses} errorTitle="Error loading licenses" compact>
        {({ results, ...list }) =>
          list.hits === 0 ? (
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
              <Pagination {...pager.over(list)} />
            </>
          )
        }
      </QueryState>
    </Section>
  );
}

export function AssetProjects({ assetId }: { assetId: string }): ReactElement {
  const pager = usePager(PAGE_SIZE);
  const projects = useListAssetProjects({ assetId, role: 'Licensee', ...pager.slice }, whilePaging);
  return (
    <Section title="Your Projects With This IP">
      <QueryState query={projects} errorTitle="Error loading projects" compact>
        {({ results, ...list }) =>
          list.hits === 0 ? (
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
              <Pagination {...pager.over(list)} />
            </>
          )
        }
      </QueryState>
    </Section>
  );
}
