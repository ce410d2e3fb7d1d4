import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Difference } from './schedule-facts';

// Where three columns would break words, the name goes above the two values.
const ROW = 'grid grid-cols-2 gap-x-3 gap-y-0.5 py-2 @sm:grid-cols-3';

export function Differences({ rows }: { rows: readonly Difference[] }): ReactElement | null {
  if (rows.length === 0) return null;
  return (
    <div className="@container w-full rounded-control border bg-surface px-3">
      <table className="w-full table-fixed text-left">
        <thead className="text-xs text-muted">
          <tr className={clsx(ROW, '*:font-medium')}>
            <th scope="col" className="@max-sm:sr-only">
              What changes
            </th>
            <th scope="col">Before</th>
            <th scope="col">After</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, before, after }, index) => (
            <tr key={index} className={clsx(ROW, 'border-t')}>
              <th scope="row" className="font-normal @max-sm:col-span-2">
                {label}
              </th>
              <td className="text-muted">{before}</td>
              <td className="font-semibold">{after}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
