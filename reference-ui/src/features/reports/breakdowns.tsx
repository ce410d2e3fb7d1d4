import type { ReportRow } from '@licet/sdk';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { EventsLink } from './events-link';
import type { Narrowing } from './question';
import { RowsCard } from './rows-card';
import type { View } from './view';

const BREAKDOWNS = [
  { table: 'assets', noun: 'Asset', filter: 'assetId' },
  { table: 'projects', noun: 'Project', filter: 'projectId' },
  { table: 'platforms', noun: 'Platform', filter: 'platform' },
  { table: 'territories', noun: 'Territory', filter: 'territory' },
] as const;

export function Breakdowns({ view }: { view: View }): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-6 md:grid-cols-2">
      {BREAKDOWNS.map(({ table, noun, filter }) => {
        const title = `By ${noun.toLowerCase()}`;
        return (
          <RowsCard key={table} title={title} table={view.report[table]} csvLink={() => view.csvLink(table)}>
            {(rows) => (
              <table aria-label={title} className="w-full">
                <thead>
                  <tr className="eyebrow border-b">
                    <th scope="col" className="w-full pb-2 text-left">
                      {noun}
                    </th>
                    <th scope="col" className="pb-2 text-right">
                      {view.measure}
                    </th>
                  </tr>
                </thead>
                <tbody className="divide-y">
                  {rows.map((row) => (
                    <Row key={row.key ?? ''} view={view} row={row} filter={filter} largest={rows[0]?.total ?? 0} />
                  ))}
                </tbody>
              </table>
            )}
          </RowsCard>
        );
      })}
    </div>
  );
}

interface RowProps {
  view: View;
  row: ReportRow;
  filter: Narrowing;
  largest: number;
}

function Row({ view, row, filter, largest }: RowProps): ReactElement {
  const [url] = useSearchParams();
  const { key, name, total, flagged } = row;
  const narrowed = new URLSearchParams({ ...Object.fromEntries(url), [filter]: key ?? '' });
  const width = (part: number): string => `${largest > 0 ? Math.min(Math.max(part / largest, 0), 1) * 100 : 0}%`;
  return (
    <tr className="align-top">
      <th scope="row" className="py-2.5 pr-5 text-left font-medium wrap-anywhere">
        {key === null || url.has(filter) ? (
          <bdi className={key === null ? 'inline-block py-0.5 text-muted' : 'inline-block py-0.5'}>{name}</bdi>
        ) : (
          <Link
            to={`?${narrowed.toString()}`}
            title="Narrow the report to this"
            className="inline-block rounded-xs py-0.5 hover:text-accent hover:underline"
          >
            <bdi>{name}</bdi>
          </Link>
        )}
        <div className="mt-1.5 flex h-1.5 overflow-hidden rounded-full bg-sunken">
          <div className="bg-accent" style={{ width: width(total - flagged) }} />
          <div className="bg-flagged" style={{ width: width(flagged) }} />
        </div>
        {flagged !== 0 && (
          <p className="mt-1.5 flex items-center gap-1 text-xs font-normal text-warning">
            <TriangleAlert className="size-3.5" />
            {view.format(flagged)} outside
          </p>
        )}
      </th>
      <td className="min-w-24 py-2.5 text-right whitespace-nowrap tabular-nums">
        <p className="pt-0.5 font-medium">{view.format(total)}</p>
        <p className="text-xs">
          {/* The list cannot pick out the events that name nothing. */}
          <EventsLink
            view={view}
            row={key === null ? { ...row, projectIds: [] } : row}
            filters={filter === 'projectId' ? {} : { [filter]: key }}
          />
        </p>
      </td>
    </tr>
  );
}
