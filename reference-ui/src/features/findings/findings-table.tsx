import type { Finding } from '@licet/sdk';
import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { ContentPreview, nameAssets, shortAddress, VerdictBadge } from '../../ui/finding-labels';
import { formatDate } from '../../lib/dates';
import { formatCount } from '../../lib/numbers';
import { FindingDetails } from './finding-details';
import { PlatformIcons } from './platforms';
import type { FindingSlots } from './slots';

const HEADERS = [
  ['Content', 'w-28 pl-4'],
  ['Title', ''],
  ['Assets', 'w-28 @4xl:w-40'],
  ['Platforms', 'w-26'],
  ['Authorized', 'w-40'],
  ['Action', 'w-28 pr-4 text-right'],
] as const;

interface FindingsTableProps extends FindingSlots {
  findings: readonly Finding[];
  linkedId: string | undefined;
}

/** In a narrow container a row takes two lines: what was found, and then its verdict and action. */
export function FindingsTable({ findings, linkedId, ...slots }: FindingsTableProps): ReactElement {
  return (
    <div className="@container relative overflow-clip rounded-card border bg-surface">
      <table aria-label="Findings" className="w-full table-fixed text-left @max-3xl:block">
        <thead className="@max-3xl:sr-only">
          <tr>
            {HEADERS.map(([header, look]) => (
              <th key={header} scope="col" className={clsx('eyebrow py-3', look)}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        {findings.map((finding) => {
          const isLinked = finding.id === linkedId;
          return <Rows key={`${finding.id} ${String(isLinked)}`} finding={finding} isLinked={isLinked} {...slots} />;
        })}
      </table>
    </div>
  );
}

function Rows({ finding, isLinked, ...slots }: FindingSlots & { finding: Finding; isLinked: boolean }): ReactElement {
  const { title, url, platforms, impressions, firstSeenAt, isAuthorized, status } = finding;
  const [isExpanded, setExpanded] = useState(isLinked);
  const row = useRef<HTMLTableRowElement>(null);
  const facts = [
    status === 'Dismissed' && status,
    formatDate(firstSeenAt),
    impressions > 0 && formatCount(impressions, 'impression'),
  ];

  useEffect(() => {
    if (isLinked) row.current?.scrollIntoView({ block: 'start' });
  }, [isLinked]);

  return (
    <tbody className="border-t @max-3xl:block @max-3xl:first-of-type:border-t-0">
      <tr
        ref={row}
        className="relative flex-wrap items-center gap-x-3 gap-y-2 hover:bg-sunken/50 @max-3xl:flex @max-3xl:p-3"
      >
        <td className="@3xl:py-3 @3xl:pl-4">
          <ContentPreview finding={finding} />
        </td>
        <th scope="row" className="min-w-0 basis-[calc(100%-5.75rem)] font-normal @3xl:py-3 @3xl:pr-6">
          <Button
            aria-expanded={isExpanded}
            onPress={() => setExpanded(!isExpanded)}
            className="flex max-w-full cursor-pointer items-start gap-1.5 rounded-xs text-left font-semibold after:absolute after:inset-0 @max-3xl:w-full @max-3xl:justify-between"
          >
            <span className={clsx('min-w-0', !isExpanded && 'line-clamp-2')}>{title}</span>
            <ChevronDown className={clsx('mt-0.5 text-muted transition-transform', isExpanded && 'rotate-180')} />
          </Button>
          {url && shortAddress(url) !== title && <p className="truncate text-xs text-muted">{shortAddress(url)}</p>}
          <p className="text-xs text-muted">{facts.filter(Boolean).join(' · ')}</p>
        </th>
        <td className="py-3 pr-4 @max-3xl:hidden">
          <span className="line-clamp-2">{nameAssets(finding)}</span>
        </td>
        <td className="order-1 flex-1 @3xl:py-3 @3xl:pr-3">
          <PlatformIcons platforms={platforms} />
        </td>
        <td>
          <VerdictBadge isAuthorized={isAuthorized} />
        </td>
        <td className="order-2 ml-auto @3xl:py-2 @3xl:pr-4">
          <div className="relative ml-auto flex w-fit items-center gap-1">{slots.renderAction(finding)}</div>
        </td>
      </tr>
      {isExpanded && (
        <tr className="@max-3xl:block">
          <td colSpan={HEADERS.length} className="border-t bg-canvas p-3 @max-3xl:block @3xl:p-5">
            <FindingDetails finding={finding} {...slots} />
          </td>
        </tr>
      )}
    </tbody>
  );
}
